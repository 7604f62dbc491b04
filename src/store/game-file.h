#pragma once

#include "game-history.h"

#include <gio/gio.h>

/* Reads a game file, a position or a GNOME 2048 save, in UTF-8 or UTF-16, and is all or nothing. An
 * error about a file starts with its name. */

GameHistory *game_file_read_stream (GInputStream *stream, GError **error);
GameHistory *game_file_read (GFile *file, GError **error);

/* Reads the FILE of a command line, where "-" is standard input. */
GameHistory *game_file_read_argument (const char *argument, GError **error);

void game_file_read_async (GFile *file, GAsyncReadyCallback callback, gpointer data);
GameHistory *game_file_read_finish (GAsyncResult *result, GError **error);

/* Reads one of autosave's game files for as far as it is sound: so these may return a game
 * and also set the error. */
GameHistory *game_file_recover (int fd, GError **error);
GameHistory *game_file_recover_path (const char *path, GError **error);

/* Both put the file's name before the message, if there is an error. */
void game_file_prefix_error (const char *path, GError **error);
void game_file_prefix_error_for_file (GFile *file, GError **error);
