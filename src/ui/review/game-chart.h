#pragma once

#include <gtk/gtk.h>

#define GAME_TYPE_CHART (game_chart_get_type ())

/* Values over time, as bars from left to right in every language. Where they are too many for a bar
 * each, one stands for several: solid up to their mean, and faint up to their highest.
 *
 * CSS node: chart, whose "color" is that of the bars.
 */
G_DECLARE_FINAL_TYPE (GameChart, game_chart, GAME, CHART, GtkWidget)

/* `values` is an array of doubles from 0 to 1, to which the chart keeps a reference. */
void game_chart_set_values (GameChart *self, GArray *values);
