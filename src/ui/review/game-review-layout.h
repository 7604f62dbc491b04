#pragma once

#include <gtk/gtk.h>

/* Lays out a widget's three children: the words, the board and the timeline. They stand in a
 * column, unless the board would be larger beside the other two. */
GtkLayoutManager *game_review_layout_new (void);
