#pragma once

#include <gtk/gtk.h>

/* Lays out a box of one child. The child stays in the middle at `max_width`, and is scaled down
 * somewhat before a long translation or large text may widen the window. */
void game_clamp_attach (GtkWidget *box, int max_width);

/* Returns a scrolled window around the clamped content, which gets the CSS class "content". */
GtkWidget *game_clamp_new_scroller (GtkWidget *content, int max_width);
