#pragma once

#include <gtk/gtk.h>

/* Arranges the window's content. Its children are, in this order, the status, a GameBoardView, the
 * arrow buttons and the message. They stand in one column, or with the others beside the board,
 * whichever leaves the board larger. The others grow with a large window, and shrink in a tiny one.
 */
GtkLayoutManager *game_play_layout_new (void);
