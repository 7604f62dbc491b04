#pragma once

#include "game-history.h"

#include <gio/gio.h>

/* These read a game file, a position, a copied result, a GNOME 2048 save or a 2048verse replay,
 * all or nothing. An error about a file starts with its name.
 *
 * `notice` is NULL or points to NULL. Where the size of a board was in doubt, it gets a sentence
 * for the player that says what was read and why. The caller frees it.
 *
 * Reading follows the thread's current cancellable (see g_cancellable_push_current()), which may
 * be a GameProgress. */

/* `source` is a GFile or a GInputStream. A position has no rules of its own, and gets these. */
GameHistory *
game_file_read (gpointer source, GameRules position_rules, char **notice, GError **error);

/* Reads the FILE of a command line, where "-" is standard input. */
GameHistory *game_file_read_argument (const char *argument, char **notice, GError **error);

/* Reads a game file and nothing else. If it is damaged this fails, and `history` gets the game up
 * to the damage, or NULL if nothing is left of it. */
gboolean game_file_read_log (GInputStream *stream, GameHistory **history, GError **error);

/* Returns as much of a stored game as can be read, and fails only if that is nothing. */
GameHistory *game_file_recover (const char *path, GError **error);

/* Puts the file's name before the message, if there is an error. */
void game_file_prefix_error (const char *path, GError **error);
