#pragma once

#include "game-board.h"

#include <gtk/gtk.h>

#define GAME_TYPE_GRID (game_grid_get_type ())

/* The GtkGrid that is bound to a GameBoard: a widget for each cell, which carries the accessible
 * name, and on top of those a widget for each tile.
 *
 * A commit puts every tile in its final place at once. The motion exists only in the drawing, so
 * the next commit can cut it short.
 *
 * CSS nodes:
 *   grid, with .dense from 8 cells a side
 *   ├── square > cell
 *   ╰── square > tile
 */
G_DECLARE_FINAL_TYPE (GameGrid, game_grid, GAME, GRID, GtkGrid)

/* A duration of 0 turns the motion off. */
void game_grid_set_board (GameGrid *self, GameBoard *board);
void game_grid_set_move_duration (GameGrid *self, guint duration_ms);

/* The gap between cells that are `pitch` pixels apart. */
int game_grid_get_gap (int pitch);

GameBoard *game_grid_get_board (GameGrid *self);
const GamePosition *game_grid_get_position (GameGrid *self);

/* A grid without a board shows any position, even an empty one. The second function plays the slide
 * that led to it. */
void game_grid_show_position (GameGrid *self, const GamePosition *position);
void game_grid_animate_slide (GameGrid *self, const GamePosition *before, GameDirection direction);

/* Leans the tiles toward a slide that was blocked. */
void game_grid_nudge (GameGrid *self, GameDirection direction);

/* The cell that is being read aloud. Its square has .cursor until the board changes. */
GameCell game_grid_get_cursor (GameGrid *self);
void game_grid_show_cursor (GameGrid *self, GameCell cell);

/* Gives the squares of these cells .marked, and takes it from the others. There is a flag for each
 * cell, row by row. */
void game_grid_mark_cells (GameGrid *self, const guint8 *is_marked);
