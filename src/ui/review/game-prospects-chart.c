#include "game-prospects-chart.h"

#include "game-compat.h"
#include "game-param.h"

#include <math.h>

#define DOT_RADIUS 4.0
#define INSET (DOT_RADIUS + 2)
#define FILL_OPACITY 0.16

struct _GameProspectsChart
{
  GtkWidget parent_instance;

  GameReview *review;
  GtkAdjustment *timeline;
};

G_DEFINE_FINAL_TYPE (GameProspectsChart, game_prospects_chart, GTK_TYPE_WIDGET)

typedef enum
{
  PROP_REVIEW = 1,
  PROP_TIMELINE,
} Property;

/* Maps moves and outlooks to pixels. */
typedef struct
{
  double width;
  double height;
  double n_moves;
  double top;
} Scale;

static double
get_x (const Scale *scale, double move)
{
  return INSET + move / scale->n_moves * (scale->width - 2 * INSET);
}

static double
get_y (const Scale *scale, double outlook)
{
  return scale->height - MIN (outlook / scale->top, 1) * (scale->height - INSET);
}

/* Returns the verdicts of about one move for each pixel, as far as the review has come. They are
 * all in one unit. */
static GArray *
take_samples (GameProspectsChart *self, guint n_moves, int width)
{
  GArray *samples = g_array_new (FALSE, FALSE, sizeof (GameVerdict));
  guint64 n_samples = MIN (n_moves, (guint) MAX (width, 2));
  GameVerdict verdict;

  for (guint64 i = 0; i < n_samples; i++)
    {
      guint move = (guint) (i * (n_moves - 1) / MAX (n_samples - 1, 1));
      const GameVerdict *first = samples->len > 0 ? (const GameVerdict *) samples->data : &verdict;

      if (game_review_get_verdict (self->review, move, &verdict) &&
          verdict.is_in_points == first->is_in_points)
        g_array_append_val (samples, verdict);
    }

  return samples;
}

static void
draw_graph (cairo_t *cairo, const Scale *scale, const GArray *samples, GdkRGBA color)
{
  const GameVerdict *verdicts = (const GameVerdict *) samples->data;
  const GameVerdict *last = &verdicts[samples->len - 1];

  for (guint i = 0; i < samples->len; i++)
    cairo_line_to (cairo, get_x (scale, verdicts[i].move), get_y (scale, verdicts[i].outlook));

  cairo_line_to (cairo, get_x (scale, last->move + 1), get_y (scale, last->outlook - last->cost));
  gdk_cairo_set_source_rgba (cairo, &color);
  cairo_set_line_width (cairo, 1.5);
  cairo_set_line_join (cairo, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke_preserve (cairo);

  cairo_line_to (cairo, get_x (scale, last->move + 1), scale->height);
  cairo_line_to (cairo, get_x (scale, verdicts[0].move), scale->height);
  cairo_set_source_rgba (cairo, color.red, color.green, color.blue, FILL_OPACITY);
  cairo_fill (cairo);
}

static void
draw_marks (GameProspectsChart *self,
            cairo_t *cairo,
            const Scale *scale,
            const GameReviewSummary *findings)
{
  GdkRGBA ink = game_compat_get_color (gtk_widget_get_parent (GTK_WIDGET (self)));

  gdk_cairo_set_source_rgba (cairo, &ink);
  cairo_rectangle (cairo, floor (get_x (scale, gtk_adjustment_get_value (self->timeline))), 0, 1,
                   scale->height);

  for (guint i = 0; i < findings->n_worst; i++)
    {
      cairo_new_sub_path (cairo);
      cairo_arc (cairo, get_x (scale, findings->worst[i].move),
                 get_y (scale, findings->worst[i].outlook), DOT_RADIUS, 0, 2 * G_PI);
    }

  cairo_fill (cairo);
}

static void
game_prospects_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GameProspectsChart *self = GAME_PROSPECTS_CHART (widget);
  GameReviewSummary findings = game_review_get_summary (self->review);
  Scale scale = { gtk_widget_get_width (widget), gtk_widget_get_height (widget), findings.n_moves,
                  G_MINFLOAT };
  g_autoptr (GArray) samples = take_samples (self, findings.n_moves, (int) scale.width);
  cairo_t *cairo;

  if (samples->len == 0)
    return;

  for (guint i = 0; i < samples->len; i++)
    scale.top = MAX (scale.top, g_array_index (samples, GameVerdict, i).outlook);

  cairo = gtk_snapshot_append_cairo (
      snapshot, &(graphene_rect_t){ { 0, 0 }, { (float) scale.width, (float) scale.height } });
  draw_graph (cairo, &scale, samples, game_compat_get_color (widget));
  draw_marks (self, cairo, &scale, &findings);
  cairo_destroy (cairo);
}

static void
on_drag (GameProspectsChart *self, double ignored_x, double ignored_y, GtkGestureDrag *drag)
{
  double width = gtk_widget_get_width (GTK_WIDGET (self)) - 2 * INSET;
  double start;
  double offset;

  gtk_gesture_drag_get_start_point (drag, &start, NULL);
  gtk_gesture_drag_get_offset (drag, &offset, NULL);
  gtk_adjustment_set_value (self->timeline, round ((start + offset - INSET) / width *
                                                   gtk_adjustment_get_upper (self->timeline)));
}

static void
game_prospects_chart_set_property (GObject *object,
                                   guint id,
                                   const GValue *value,
                                   GParamSpec *pspec)
{
  if (id == PROP_REVIEW)
    g_set_object (&GAME_PROSPECTS_CHART (object)->review, g_value_get_object (value));
  else
    g_set_object (&GAME_PROSPECTS_CHART (object)->timeline, g_value_get_object (value));
}

static void
game_prospects_chart_dispose (GObject *object)
{
  g_clear_object (&GAME_PROSPECTS_CHART (object)->review);
  g_clear_object (&GAME_PROSPECTS_CHART (object)->timeline);

  G_OBJECT_CLASS (game_prospects_chart_parent_class)->dispose (object);
}

static void
game_prospects_chart_class_init (GameProspectsChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = game_prospects_chart_set_property;
  G_OBJECT_CLASS (klass)->dispose = game_prospects_chart_dispose;
  widget_class->snapshot = game_prospects_chart_snapshot;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_REVIEW,
      g_param_spec_object ("review", NULL, NULL, GAME_TYPE_REVIEW, GAME_PARAM_WRITABLE));
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_TIMELINE,
      g_param_spec_object ("timeline", NULL, NULL, GTK_TYPE_ADJUSTMENT, GAME_PARAM_WRITABLE));

  gtk_widget_class_set_css_name (widget_class, "chart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
game_prospects_chart_init (GameProspectsChart *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  /* So that a screen reader gets to its description. */
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
}
