#include "game-chart.h"

#include "game-compat.h"

#include <math.h>

#define MIN_BAR_PITCH 5
#define MAX_BAR_WIDTH 28
#define BAR_SHARE 0.72
#define FAINT 0.25

/* Even a value of 0 has a bar of one pixel. */
static void
draw_bar (cairo_t *cairo, GdkRGBA color, double opacity, GdkRectangle column, double value)
{
  cairo_set_source_rgba (cairo, color.red, color.green, color.blue, color.alpha * opacity);
  cairo_rectangle (cairo, column.x, column.height, column.width,
                   -MAX (1, round (value * column.height)));
  cairo_fill (cairo);
}

static void
draw (GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer data)
{
  const GArray *values = data;
  GdkRGBA color = game_compat_get_color (GTK_WIDGET (area));
  guint n_bars = MIN (values->len, (guint) width / MIN_BAR_PITCH);
  double pitch = (double) width / MAX (n_bars, 1);
  GdkRectangle column = { 0, 0, (int) MIN (pitch * BAR_SHARE, MAX_BAR_WIDTH), height };

  for (guint bar = 0; bar < n_bars; bar++)
    {
      guint first = bar * values->len / n_bars;
      guint end = (bar + 1) * values->len / n_bars;
      double sum = 0;
      double highest = 0;

      for (guint i = first; i < end; i++)
        {
          sum += g_array_index (values, double, i);
          highest = MAX (highest, g_array_index (values, double, i));
        }

      column.x = (int) round (pitch * (bar + 0.5) - column.width / 2.0);
      draw_bar (cairo, color, FAINT, column, highest);
      draw_bar (cairo, color, 1, column, sum / (end - first));
    }
}

void
game_chart_set_values (GtkDrawingArea *area, GArray *values)
{
  gtk_drawing_area_set_draw_func (area, draw, g_array_ref (values), (GDestroyNotify) g_array_unref);
}
