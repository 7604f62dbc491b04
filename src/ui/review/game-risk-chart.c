#include "game-risk-chart.h"

#include "game-compat.h"
#include "game-locale.h"
#include "game-param.h"
#include "game-widget.h"

#include <glib/gi18n.h>
#include <math.h>

#define INSET 11 /* room for half a dot */
#define LABEL_GAP 6
#define FILL_OPACITY 0.16
#define GRID_OPACITY 0.25
#define N_SPOKEN_SAMPLES 8

struct _GameRiskChart
{
  GtkWidget parent_instance;

  GameStudy *study;
  GSignalGroup *study_signals;
  guint selected;
  GtkWidget *axes;
  GtkWidget *dots[GAME_MAX_LESSONS];

  graphene_rect_t plot; /* the area inside the axes */
};

G_DEFINE_FINAL_TYPE (GameRiskChart, game_risk_chart, GTK_TYPE_WIDGET)

typedef enum
{
  PROP_STUDY = 1,
  PROP_SELECTED,
} Property;

/* Returns NULL while there is nothing to draw. */
static const GameLessons *
get_report (GameRiskChart *self)
{
  const GameLessons *report = self->study != NULL ? game_study_get_report (self->study) : NULL;

  return report != NULL && report->n_samples > 0 ? report : NULL;
}

/* `move` counts from 0, as in a report. */
static double
get_x (GameRiskChart *self, guint move)
{
  return self->plot.origin.x +
         self->plot.size.width * (double) move / MAX (get_report (self)->n_moves - 1, 1);
}

static double
get_y (GameRiskChart *self, guint percent)
{
  return self->plot.origin.y + self->plot.size.height * (1 - percent / 100.0);
}

static char *
format_percent (guint percent)
{
  return g_strdup_printf (_ ("%u%%"), percent);
}

static PangoRectangle
measure_text (GameRiskChart *self, const char *text)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  PangoRectangle extents;

  pango_layout_get_pixel_extents (layout, NULL, &extents);
  return extents;
}

static void
draw_text (GameRiskChart *self, cairo_t *cairo, const char *text, double x, double y)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);

  cairo_move_to (cairo, round (x), round (y));
  pango_cairo_show_layout (cairo, layout);
}

static void
draw_risk_axis (GameRiskChart *self, cairo_t *cairo, GdkRGBA color)
{
  for (guint percent = 0; percent <= 100; percent += 50)
    {
      g_autofree char *text = format_percent (percent);
      PangoRectangle extents = measure_text (self, text);
      double y = get_y (self, percent);

      cairo_set_source_rgba (cairo, color.red, color.green, color.blue, GRID_OPACITY);
      cairo_rectangle (cairo, self->plot.origin.x, round (y), self->plot.size.width, 1);
      cairo_fill (cairo);

      gdk_cairo_set_source_rgba (cairo, &color);
      draw_text (self, cairo, text, self->plot.origin.x - INSET - (float) extents.width,
                 y - extents.height / 2.0);
    }
}

/* Returns the smallest of 1, 2, 5, 10, 20 and so on that is at least this large. */
static guint
round_up_step (double step)
{
  double unit = pow (10, floor (log10 (MAX (step, 1))));

  return (guint) (unit * (step <= unit ? 1 : step <= 2 * unit ? 2 : step <= 5 * unit ? 5 : 10));
}

/* The first label names the axis, and round numbers follow wherever they fit. */
static void
draw_move_axis (GameRiskChart *self, cairo_t *cairo)
{
  guint n_moves = get_report (self)->n_moves;
  g_autofree char *one = game_locale_format_number (1);
  g_autofree char *first = g_strdup_printf (_ ("Move %s"), one);
  int first_width = measure_text (self, first).width;
  double y = get_y (self, 0) + LABEL_GAP;
  guint step = round_up_step (1.6 * first_width * n_moves / MAX (self->plot.size.width, 1));

  draw_text (self, cairo, first, self->plot.origin.x, y);

  for (guint number = step; number <= n_moves; number += step)
    {
      g_autofree char *text = game_locale_format_number (number);
      int width = measure_text (self, text).width;
      double x = MIN (get_x (self, number - 1) - width / 2.0,
                      gtk_widget_get_width (GTK_WIDGET (self)) - width);

      if (x >= self->plot.origin.x + (float) first_width + LABEL_GAP)
        draw_text (self, cairo, text, x, y);
    }
}

static void
draw_graph (GameRiskChart *self, cairo_t *cairo, GdkRGBA color)
{
  const GameLessons *report = get_report (self);

  cairo_new_path (cairo);
  for (guint i = 0; i < report->n_samples; i++)
    cairo_line_to (cairo, get_x (self, report->samples[i].move),
                   get_y (self, report->samples[i].percent));

  gdk_cairo_set_source_rgba (cairo, &color);
  cairo_set_line_width (cairo, 2);
  cairo_set_line_join (cairo, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke_preserve (cairo);

  cairo_line_to (cairo, get_x (self, report->n_moves - 1), get_y (self, 0));
  cairo_line_to (cairo, get_x (self, 0), get_y (self, 0));
  cairo_set_source_rgba (cairo, color.red, color.green, color.blue, FILL_OPACITY);
  cairo_fill (cairo);
}

static void
game_risk_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GameRiskChart *self = GAME_RISK_CHART (widget);
  graphene_rect_t bounds = {
    { 0, 0 }, { (float) gtk_widget_get_width (widget), (float) gtk_widget_get_height (widget) }
  };
  cairo_t *cairo;

  if (get_report (self) == NULL)
    return;

  cairo = gtk_snapshot_append_cairo (snapshot, &bounds);
  draw_risk_axis (self, cairo, game_compat_get_color (self->axes));
  draw_move_axis (self, cairo);
  draw_graph (self, cairo, game_compat_get_color (widget));
  cairo_destroy (cairo);

  /* The selected dot comes last, so that no other covers it. */
  for (guint i = 1; i <= GAME_MAX_LESSONS; i++)
    gtk_widget_snapshot_child (widget, self->dots[(self->selected + i) % GAME_MAX_LESSONS],
                               snapshot);
}

static void
game_risk_chart_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GameRiskChart *self = GAME_RISK_CHART (widget);
  const GameLessons *report = get_report (self);
  g_autofree char *top = format_percent (100);
  PangoRectangle label = measure_text (self, top);

  graphene_rect_init (&self->plot, (float) label.width + INSET, INSET,
                      (float) (width - label.width - 2 * INSET),
                      (float) (height - INSET - LABEL_GAP - label.height));

  for (guint i = 0; report != NULL && i < report->n_lessons; i++)
    {
      int side = MAX (game_widget_get_min_width (self->dots[i]),
                      game_widget_get_min_height (self->dots[i], -1));

      game_widget_place (self->dots[i], (int) get_x (self, report->lessons[i].move) - side / 2,
                         (int) get_y (self, report->lessons[i].risk_played) - side / 2, side, side);
    }
}

/* What the graph shows, for those who cannot see it: its height at a few evenly spaced moves. */
static char *
describe (const GameLessons *report)
{
  guint n_spoken = MIN (report->n_samples, N_SPOKEN_SAMPLES);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_spoken; i++)
    {
      GameRiskSample sample = report->samples[i * (report->n_samples - 1) / MAX (n_spoken - 1, 1)];
      g_autofree char *move = game_locale_format_number (sample.move + 1);
      g_autofree char *percent = format_percent (sample.percent);

      /* Translators: the number of a move, and the height of the graph there. */
      g_string_append_printf (text, _ ("Move %s: %s."), move, percent);
      g_string_append_c (text, '\n');
    }

  return g_string_free (text, FALSE);
}

static void
update (GameRiskChart *self)
{
  const GameLessons *report = get_report (self);
  g_autofree char *description = report != NULL ? describe (report) : g_strdup ("");

  for (guint i = 0; i < GAME_MAX_LESSONS; i++)
    {
      gtk_widget_set_visible (self->dots[i], report != NULL && i < report->n_lessons);
      game_widget_set_css_class (self->dots[i], "selected", i == self->selected);
    }

  game_widget_set_accessible_description (GTK_WIDGET (self), description);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
on_pressed (GameRiskChart *self, int n_presses, double x, double y)
{
  const GameLessons *report = get_report (self);
  guint nearest = self->selected;
  double least = INFINITY;

  for (guint i = 0; report != NULL && i < report->n_lessons; i++)
    {
      double distance = hypot (x - get_x (self, report->lessons[i].move),
                               y - get_y (self, report->lessons[i].risk_played));

      if (distance < least)
        {
          least = distance;
          nearest = i;
        }
    }

  if (nearest != self->selected)
    g_object_set (self, "selected", nearest, NULL);
}

static void
game_risk_chart_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_uint (value, GAME_RISK_CHART (object)->selected);
}

static void
game_risk_chart_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GameRiskChart *self = GAME_RISK_CHART (object);

  if (id == PROP_SELECTED)
    self->selected = g_value_get_uint (value);
  else if (g_set_object (&self->study, g_value_get_object (value)))
    g_signal_group_set_target (self->study_signals, self->study);

  update (self);
}

static void
game_risk_chart_dispose (GObject *object)
{
  g_clear_object (&GAME_RISK_CHART (object)->study_signals);
  g_clear_object (&GAME_RISK_CHART (object)->study);
  game_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (game_risk_chart_parent_class)->dispose (object);
}

static void
game_risk_chart_class_init (GameRiskChartClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = game_risk_chart_get_property;
  object_class->set_property = game_risk_chart_set_property;
  object_class->dispose = game_risk_chart_dispose;
  widget_class->size_allocate = game_risk_chart_size_allocate;
  widget_class->snapshot = game_risk_chart_snapshot;

  g_object_class_install_property (
      object_class, PROP_STUDY,
      g_param_spec_object ("study", NULL, NULL, GAME_TYPE_STUDY, GAME_PARAM_WRITABLE));
  g_object_class_install_property (
      object_class, PROP_SELECTED,
      g_param_spec_uint ("selected", NULL, NULL, 0, GAME_MAX_LESSONS - 1, 0, GAME_PARAM_READWRITE));

  gtk_widget_class_set_css_name (widget_class, "chart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
game_risk_chart_init (GameRiskChart *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *click = gtk_gesture_click_new ();

  self->study_signals = g_signal_group_new (GAME_TYPE_STUDY);
  g_signal_group_connect_swapped (self->study_signals, "notify::report", G_CALLBACK (update), self);

  self->axes = g_object_new (GTK_TYPE_BOX, "css-name", "axes", "visible", FALSE, NULL);
  gtk_widget_set_parent (self->axes, widget);

  for (guint i = 0; i < GAME_MAX_LESSONS; i++)
    {
      g_autofree char *number = game_locale_format_number (i + 1);

      self->dots[i] = g_object_new (GTK_TYPE_LABEL, "label", number, "visible", FALSE,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
      gtk_widget_set_parent (self->dots[i], widget);
    }

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_css_class (widget, "risk");

  /* So that a screen reader gets to its description. */
  gtk_widget_set_focusable (widget, TRUE);
}
