#pragma once

#include "game-history.h"

#include <gio/gio.h>

/* Saves a game where the player says. An error starts with the name of the file. */

/* Replaces the file at once or not at all. With `keep_backup`, what it held becomes "NAME~". */
gboolean game_file_write (GFile *file, GameHistory *history, gboolean keep_backup, GError **error);

/* Writes the game as it is now; it may change in the meantime. */
void game_file_write_async (GFile *file,
                            GameHistory *history,
                            GAsyncReadyCallback callback,
                            gpointer data);
gboolean game_file_write_finish (GAsyncResult *result, GError **error);
