#pragma once

#include "game-options.h"

/* What the subcommands have in common. */

/* Scripts read the board, so it is the same in every language. */
void game_console_print_board (const GameState *state);

/* Both return the exit status. */
int game_console_print_version (void);
int game_console_fail (const GError *error, int status);

/* Prints the error, if there is one, for a command that goes on. */
void game_console_warn (const GError *error);

/* Both return the game of the options' FILE. Without one, the first fails and the second deals. */
GameHistory *game_console_read_file (const GameOptions *options, GError **error);
GameHistory *game_console_read_or_deal (const GameOptions *options, GError **error);

/* Returns the next line of standard input, trimmed, or NULL at the end. */
char *game_console_read_line (void);
