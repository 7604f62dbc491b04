#pragma once

#include "game-grid.h"

/* Adds the keys that read the grid's board aloud to the grid's window: Ctrl and the arrows go from
 * cell to cell, and Alt with R, C, B or S reads the row, the column, the board or the score. */
void game_reading_keys_attach (GameGrid *grid);
