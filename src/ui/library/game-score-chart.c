#include "game-score-chart.h"

#include "game-compat.h"
#include "game-summary.h"

#include <math.h>

#define MIN_BAR_PITCH 5
#define MAX_BAR_WIDTH 28
#define BAR_SHARE 0.72
#define FAINT 0.25F

struct _GameScoreChart
{
  GtkWidget parent_instance;

  GPtrArray *games;
  guint64 top_score;
};

G_DEFINE_FINAL_TYPE (GameScoreChart, game_score_chart, GTK_TYPE_WIDGET)

static void
snapshot_bar (GameScoreChart *self,
              GtkSnapshot *snapshot,
              graphene_rect_t column,
              double score,
              float opacity)
{
  GdkRGBA color = game_compat_get_color (GTK_WIDGET (self));
  float height =
      (float) MAX (1, round (score / (double) MAX (self->top_score, 1) * column.size.height));

  color.alpha *= opacity;
  column.origin.y = column.size.height - height;
  column.size.height = height;
  gtk_snapshot_append_color (snapshot, &color, &column);
}

static void
snapshot_games (GameScoreChart *self,
                GtkSnapshot *snapshot,
                graphene_rect_t column,
                guint first,
                guint end)
{
  double sum = 0;
  double best = 0;

  for (guint i = first; i < end; i++)
    {
      double score = (double) GAME_SUMMARY (self->games->pdata[i])->score;

      sum += score;
      best = MAX (best, score);
    }

  snapshot_bar (self, snapshot, column, best, FAINT);
  snapshot_bar (self, snapshot, column, sum / (end - first), 1);
}

static void
game_score_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GameScoreChart *self = GAME_SCORE_CHART (widget);
  int width = gtk_widget_get_width (widget);
  guint n_games = self->games != NULL ? self->games->len : 0;
  guint n_bars = MIN (n_games, (guint) width / MIN_BAR_PITCH);

  for (guint bar = 0; bar < n_bars; bar++)
    {
      double pitch = (double) width / n_bars;
      double bar_width = MIN (floor (pitch * BAR_SHARE), MAX_BAR_WIDTH);
      double x = round (pitch * (bar + 0.5) - bar_width / 2);
      graphene_rect_t column = { { (float) x, 0 },
                                 { (float) bar_width, (float) gtk_widget_get_height (widget) } };

      snapshot_games (self, snapshot, column, bar * n_games / n_bars, (bar + 1) * n_games / n_bars);
    }
}

static void
game_score_chart_dispose (GObject *object)
{
  g_clear_pointer (&GAME_SCORE_CHART (object)->games, g_ptr_array_unref);

  G_OBJECT_CLASS (game_score_chart_parent_class)->dispose (object);
}

static void
game_score_chart_class_init (GameScoreChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = game_score_chart_dispose;
  widget_class->snapshot = game_score_chart_snapshot;

  gtk_widget_class_set_css_name (widget_class, "chart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
game_score_chart_init (GameScoreChart *self)
{
  /* So that a screen reader gets to its name. */
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

void
game_score_chart_set_games (GameScoreChart *self, GPtrArray *games, guint64 top_score)
{
  g_ptr_array_ref (games);
  g_clear_pointer (&self->games, g_ptr_array_unref);
  self->games = games;
  self->top_score = top_score;

  gtk_widget_queue_draw (GTK_WIDGET (self));
}
