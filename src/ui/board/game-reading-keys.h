#pragma once

#include "game-grid.h"

/* Adds the keys that read the grid's board aloud to the grid's window: Ctrl and the arrows go from
 * cell to cell, and Alt with R, C, B or S reads the row, the column, the board or the score.
 * Where a window has several grids, they read the one with the focus, if any has it. */
void game_reading_keys_attach (GameGrid *grid);
