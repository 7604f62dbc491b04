#pragma once

#include "game-grid.h"

#define GAME_TYPE_BOARD_VIEW (game_board_view_get_type ())

/* The frame around a GameGrid. It keeps the cells square and a whole number of pixels wide.
 *
 * It passes the properties "board" and "move-duration" on to the grid. "mark" is the GameDirection
 * on whose side arrows show, or GAME_NO_DIRECTION.
 *
 * CSS node: board, whose "color" is that of the frame. It holds the grid and two nodes "mark".
 */
G_DECLARE_FINAL_TYPE (GameBoardView, game_board_view, GAME, BOARD_VIEW, GtkWidget)

GameGrid *game_board_view_get_grid (GameBoardView *self);

/* Returns the largest size that the view fills exactly within this room, or else its minimum. */
GtkRequisition game_board_view_fit (GameBoardView *self, int width, int height);
