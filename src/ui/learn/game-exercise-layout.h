#pragma once

#include <gtk/gtk.h>

/* Lays out a widget's two children: a GameBoardView, and the words that go with it. The words stand
 * below the board, or beside it where that leaves it more room. They grow with a large window. */
GtkLayoutManager *game_exercise_layout_new (void);
