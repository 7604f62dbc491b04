#pragma once

#include "game-state.h"

/* What the subcommands have in common. */

/* Scripts read the board, so it is the same in every language. */
void game_console_print_board (const GameState *state);

/* Both return the exit status that goes with what they print. */
int game_console_print_version (void);
int game_console_print_usage_error (const GError *error);

/* Returns the next line of standard input, trimmed, or NULL at the end. */
char *game_console_read_line (void);
