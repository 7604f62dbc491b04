#pragma once

#include "game-grid.h"

#define GAME_TYPE_BOARD_VIEW (game_board_view_get_type ())

/* The frame around a GameGrid. It keeps the cells square and a whole number of pixels wide.
 *
 * CSS node: board, with .dense from 8 cells a side. Its "color" is that of the frame.
 * It holds the grid and a node "mark".
 */
G_DECLARE_FINAL_TYPE (GameBoardView, game_board_view, GAME, BOARD_VIEW, GtkWidget)

/* Call it once, before the view is measured. */
void game_board_view_bind (GameBoardView *self, GameBoard *board);

GameGrid *game_board_view_get_grid (GameBoardView *self);

/* Returns the largest size that the view fills exactly within this room, or else its minimum. */
GtkRequisition game_board_view_fit (GameBoardView *self, int width, int height);

/* Shows an arrow on that side, until the board changes. */
void game_board_view_mark (GameBoardView *self, GameDirection direction);
