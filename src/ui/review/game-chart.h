#pragma once

#include <gtk/gtk.h>

/* Draws values over time in the area's colour, as bars from left to right in every language. Where
 * they are too many for a bar each, one stands for several: solid up to their mean, and faint up to
 * their highest. `values` is an array of doubles from 0 to 1, to which the area keeps a reference.
 */
void game_chart_set_values (GtkDrawingArea *area, GArray *values);
