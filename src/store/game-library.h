#pragma once

#include "game-progress.h"
#include "game-summary.h"

#define GAME_TYPE_LIBRARY (game_library_get_type ())

/* All of the player's games, in one folder. The library owns the current game and the slots, and
 * belongs to the main thread.
 *
 * It is a GListModel of GameSummary, with the games that had a move at the last refresh.
 *
 * Read-only properties:
 *   best        the best score of the current game's kind
 *   save-error  why saving fails, or NULL while it works
 *   scan        the GameProgress of a running refresh, or NULL
 */
G_DECLARE_FINAL_TYPE (GameLibrary, game_library, GAME, LIBRARY, GObject)

GameLibrary *game_library_new (const char *folder);

/* The ids last until the next change, and are NULL if there is no such game. */
const char *game_library_get_current_id (GameLibrary *self);
const char *game_library_get_id_in_progress (GameLibrary *self, GameKind kind);
const char *game_library_get_id_played_last (GameLibrary *self);

guint64 game_library_get_best (GameLibrary *self);
const char *game_library_get_save_error (GameLibrary *self);

/* Whether everything is on the disk. */
gboolean game_library_is_flushed (GameLibrary *self);

/* Stores a game as the current one, and keeps a reference to it. */
void game_library_add (GameLibrary *self, GameHistory *history);

/* Makes a stored game the current one, and returns a reference to it. A damaged file is moved aside
 * and its readable moves are stored anew; `warning` is then set to a sentence that says so. */
GameHistory *
game_library_resume (GameLibrary *self, const char *id, char **warning, GError **error);

/* Both save a change to the current game. */
void game_library_record (GameLibrary *self, GameCause cause, guint64 score);
void game_library_add_assist (GameLibrary *self, GameAssists assist);

/* Returns the id of a stored game that equals this one, or NULL. */
char *game_library_find_duplicate (GameLibrary *self, const GameHistory *history);

/* Returns a copy of as much of a game as can be read. */
GameHistory *game_library_read (GameLibrary *self, const char *id, GError **error);

/* Whether it is an undamaged game without a move. */
gboolean game_library_is_unplayed (GameLibrary *self, const char *id);

/* The current game cannot be deleted. */
gboolean game_library_delete (GameLibrary *self, const char *id, GError **error);

/* Fills the list model from the folder, in the background. "scan" says when it has finished. */
void game_library_refresh (GameLibrary *self);
GameProgress *game_library_get_scan (GameLibrary *self);

/* Has a line for each file in which the last scan found no game for this version, or is NULL. */
const char *game_library_get_unreadable (GameLibrary *self);
