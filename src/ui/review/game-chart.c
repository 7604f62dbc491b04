#include "game-chart.h"

#include "game-compat.h"

#include <math.h>

#define MIN_BAR_PITCH 5
#define MAX_BAR_WIDTH 28
#define BAR_SHARE 0.72
#define FAINT 0.25F

struct _GameChart
{
  GtkWidget parent_instance;

  GArray *values;
};

G_DEFINE_FINAL_TYPE (GameChart, game_chart, GTK_TYPE_WIDGET)

static void
snapshot_bar (GameChart *self,
              GtkSnapshot *snapshot,
              graphene_rect_t column,
              double value,
              float opacity)
{
  GdkRGBA color = game_compat_get_color (GTK_WIDGET (self));
  float height = (float) MAX (1, round (value * column.size.height));

  color.alpha *= opacity;
  column.origin.y = column.size.height - height;
  column.size.height = height;
  gtk_snapshot_append_color (snapshot, &color, &column);
}

static void
snapshot_values (GameChart *self,
                 GtkSnapshot *snapshot,
                 graphene_rect_t column,
                 guint first,
                 guint end)
{
  double sum = 0;
  double highest = 0;

  for (guint i = first; i < end; i++)
    {
      sum += g_array_index (self->values, double, i);
      highest = MAX (highest, g_array_index (self->values, double, i));
    }

  snapshot_bar (self, snapshot, column, highest, FAINT);
  snapshot_bar (self, snapshot, column, sum / (end - first), 1);
}

static void
game_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GameChart *self = GAME_CHART (widget);
  int width = gtk_widget_get_width (widget);
  guint n_values = self->values != NULL ? self->values->len : 0;
  guint n_bars = MIN (n_values, (guint) width / MIN_BAR_PITCH);

  for (guint bar = 0; bar < n_bars; bar++)
    {
      double pitch = (double) width / n_bars;
      double bar_width = MIN (floor (pitch * BAR_SHARE), MAX_BAR_WIDTH);
      double x = round (pitch * (bar + 0.5) - bar_width / 2);
      graphene_rect_t column = { { (float) x, 0 },
                                 { (float) bar_width, (float) gtk_widget_get_height (widget) } };

      snapshot_values (self, snapshot, column, bar * n_values / n_bars,
                       (bar + 1) * n_values / n_bars);
    }
}

static void
game_chart_dispose (GObject *object)
{
  g_clear_pointer (&GAME_CHART (object)->values, g_array_unref);

  G_OBJECT_CLASS (game_chart_parent_class)->dispose (object);
}

static void
game_chart_class_init (GameChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = game_chart_dispose;
  widget_class->snapshot = game_chart_snapshot;

  gtk_widget_class_set_css_name (widget_class, "chart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
game_chart_init (GameChart *self)
{
  /* So that a screen reader gets to its name. */
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

void
game_chart_set_values (GameChart *self, GArray *values)
{
  g_array_ref (values);
  g_clear_pointer (&self->values, g_array_unref);
  self->values = values;

  gtk_widget_queue_draw (GTK_WIDGET (self));
}
