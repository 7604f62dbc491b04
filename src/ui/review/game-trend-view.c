#include "config.h"

#include "game-trend-view.h"

#include "game-lesson-text.h"
#include "game-param.h"
#include "game-trend.h"
#include "game-widget.h"

#include <glib/gi18n.h>

struct _GameTrendView
{
  GtkBox parent_instance;

  GtkWidget *content;
  GtkWidget *frame;
  GtkLabel *rate;
  GtkLabel *basis;
  GtkWidget *reason_row;
  GtkLabel *reason;
  GtkLabel *habit;

  GPtrArray *games;
  GCancellable *loading;
};

G_DEFINE_FINAL_TYPE (GameTrendView, game_trend_view, GTK_TYPE_BOX)

static char *
describe_rate (const GameTrend *trend)
{
  if (trend->n_earlier > 0 && trend->recent_rate < trend->earlier_rate)
    return g_strdup_printf (_ ("Lessons per 100 moves: %.1f, down from %.1f"), trend->recent_rate,
                            trend->earlier_rate);
  if (trend->n_earlier > 0 && trend->recent_rate > trend->earlier_rate)
    return g_strdup_printf (_ ("Lessons per 100 moves: %.1f, up from %.1f"), trend->recent_rate,
                            trend->earlier_rate);

  return g_strdup_printf (_ ("Lessons per 100 moves: %.1f"), trend->recent_rate);
}

static void
show_trend (GameTrendView *self, const GameTrend *trend)
{
  guint n_games = trend->n_recent + trend->n_earlier;
  int commonest = game_reason_kind_get_habit (trend->commonest_reason);
  const char *habit =
      commonest != GAME_NO_HABIT ? game_habit_get_rule ((GameHabit) commonest) : NULL;
  g_autofree char *rate = describe_rate (trend);
  g_autofree char *basis = g_strdup_printf (
      ngettext ("From %u reviewed game", "From %u reviewed games", n_games), n_games);
  /* Translators: %s is a fault, such as "Largest tile out of its corner". */
  g_autofree char *reason = g_strdup_printf (_ ("Commonest reason: %s"),
                                             game_habit_get_title ((GameHabit) MAX (commonest, 0)));
  g_autofree char *spoken =
      g_strjoin (". ", rate, basis, habit != NULL ? reason : NULL, habit, NULL);

  gtk_label_set_text (self->rate, rate);
  gtk_label_set_text (self->basis, basis);
  gtk_label_set_text (self->reason, reason);
  gtk_label_set_text (self->habit, habit != NULL ? habit : "");
  gtk_widget_set_visible (self->reason_row, habit != NULL);
  gtk_widget_set_visible (self->content, n_games > 0);
  game_widget_set_accessible_name (self->frame, spoken);
}

static void
on_reports_listed (GObject *source, GAsyncResult *result, gpointer self)
{
  g_autoptr (GArray) reports = game_kept_lessons_list_finish (result);
  GameTrend trend;

  /* After a cancellation the view may have been freed. */
  if (reports == NULL)
    return;

  trend = game_trend_compute (reports);
  show_trend (self, &trend);
}

/* This runs whenever the view comes up too, since a game may have been reviewed meanwhile. */
static void
load (GameTrendView *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);

  if (self->games == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->loading = g_cancellable_new ();
  game_kept_lessons_list_async (self->games, self->loading, on_reports_listed, self);
}

static void
game_trend_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GameTrendView *self = GAME_TREND_VIEW (object);

  g_clear_pointer (&self->games, g_ptr_array_unref);
  self->games = g_value_dup_boxed (value);
  load (self);
}

static void
game_trend_view_dispose (GObject *object)
{
  GameTrendView *self = GAME_TREND_VIEW (object);

  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  g_clear_pointer (&self->games, g_ptr_array_unref);
  gtk_widget_dispose_template (GTK_WIDGET (self), GAME_TYPE_TREND_VIEW);

  G_OBJECT_CLASS (game_trend_view_parent_class)->dispose (object);
}

static void
game_trend_view_class_init (GameTrendViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = game_trend_view_set_property;
  object_class->dispose = game_trend_view_dispose;

  g_object_class_install_property (
      object_class, 1,
      g_param_spec_boxed ("games", NULL, NULL, G_TYPE_PTR_ARRAY, GAME_PARAM_WRITABLE));

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/review/game-trend-view.ui");
  gtk_widget_class_bind_template_child (widget_class, GameTrendView, content);
  gtk_widget_class_bind_template_child (widget_class, GameTrendView, frame);
  gtk_widget_class_bind_template_child (widget_class, GameTrendView, rate);
  gtk_widget_class_bind_template_child (widget_class, GameTrendView, basis);
  gtk_widget_class_bind_template_child (widget_class, GameTrendView, reason_row);
  gtk_widget_class_bind_template_child (widget_class, GameTrendView, reason);
  gtk_widget_class_bind_template_child (widget_class, GameTrendView, habit);
  gtk_widget_class_bind_template_callback (widget_class, load);
}

static void
game_trend_view_init (GameTrendView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
