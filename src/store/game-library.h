#pragma once

#include "game-autosave.h"
#include "game-progress.h"

#define GAME_TYPE_LIBRARY (game_library_get_type ())

/* The list of all the player's games: a GListModel of GameSummary, with each game that has a move.
 * Of files that are one game, it lists the longest. It belongs to the main thread.
 *
 * The read-only property "scan" is the GameProgress of a running refresh, which may be cancelled,
 * or NULL. The signal "scanned" comes when one has filled the list, before "items-changed".
 */
G_DECLARE_FINAL_TYPE (GameLibrary, game_library, GAME, LIBRARY, GObject)

/* The autosave names the folder, and has the games that are newer than their files. */
GameLibrary *game_library_new (GameAutosave *autosave);

/* Fills the list from the folder, in the background. "scan" says when it has finished. */
void game_library_refresh (GameLibrary *self);
GameProgress *game_library_get_scan (GameLibrary *self);

/* Brings the current game's entry up to date at once, and returns it. It is NULL without a move. */
GameSummary *game_library_update_current (GameLibrary *self);

/* The list as an array, which lasts until it changes. */
const GPtrArray *game_library_get_games (GameLibrary *self);

/* Has a line for each file in which the last scan found no game for this version, or is NULL. */
const char *game_library_get_unreadable (GameLibrary *self);

/* Returns the GameSummary of each listed game that a slot names, the smallest board first. */
GPtrArray *game_library_list_in_progress (GameLibrary *self);

/* Gives a copy of as much of a game as can be read. The cancellable must not be NULL. */
void game_library_read_async (GameLibrary *self,
                              const char *id,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer data);
GameHistory *game_library_read_finish (GAsyncResult *result, GError **error);

/* Deletes the game's file, and those of its earlier copies. */
gboolean game_library_delete (GameLibrary *self, const char *id, GError **error);
