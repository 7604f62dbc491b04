#pragma once

#include "game-state.h"

/* Scripts read the board, so it is the same in every language. */
void game_console_print_board (const GameState *state);

/* Prints one line on standard error, or nothing if `error` is NULL. */
void game_console_print_error (const GError *error);
