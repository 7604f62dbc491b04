#pragma once

#include "game-history.h"

#include <gio/gio.h>

/* Copies the file to the first of "NAME~", "NAME.~1~", "NAME.~2~" and so on that is not taken.
 * That is beside it or, for a file from a sandbox's portal, in the store's folder "replaced". */
gboolean game_file_back_up (GFile *file, GError **error);

/* The rest saves a game where the player says. An error starts with the name of the file. */

/* Replaces the file at once or not at all. Unless the file holds an earlier state of the same game,
 * it is backed up first. A file that another copy of the program is saving to is refused. */
gboolean game_file_write (GFile *file, const GameHistory *history, GError **error);

/* Writes the game as it is now; it may change meanwhile. The result is the game as written. */
void game_file_write_async (GFile *file,
                            const GameHistory *history,
                            GAsyncReadyCallback callback,
                            gpointer data);
GameHistory *game_file_write_finish (GAsyncResult *result, GError **error);
