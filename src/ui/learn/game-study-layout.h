#pragma once

#include <gtk/gtk.h>

/* Lays out a widget's children: a head if there are three, then a board, and a foot. They stand in
 * a column, unless the board would be larger beside the others. Where even a small board has no
 * room between head and foot, it stands beside the foot. */
GtkLayoutManager *game_study_layout_new (void);
