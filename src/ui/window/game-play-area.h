#pragma once

#include <gtk/gtk.h>

#define GAME_TYPE_PLAY_AREA (game_play_area_get_type ())

/* Arranges the window's content. Its children are, in this order, the status, a GameBoardView, the
 * arrow buttons and the message. They stand in one column, or with the others beside the board,
 * whichever leaves the board larger. The others grow with a large window, and shrink in a tiny one.
 */
G_DECLARE_FINAL_TYPE (GamePlayArea, game_play_area, GAME, PLAY_AREA, GtkWidget)
