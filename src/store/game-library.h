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
 *   scan        the GameProgress of a running refresh, which may be cancelled, or NULL
 *
 * Signal:
 *   first-tile (exponent)  a move has made a tile larger than any in the player's games of its kind
 */
G_DECLARE_FINAL_TYPE (GameLibrary, game_library, GAME, LIBRARY, GObject)

GameLibrary *game_library_new (const char *folder);

/* The ids last until the next change, and are NULL if there is no such game. In a large store
 * whose slot is missing they are NULL too; the next current game then starts a scan. */
const char *game_library_get_current_id (GameLibrary *self);
const char *game_library_get_id_in_progress (GameLibrary *self, GameKind kind);
const char *game_library_get_id_played_last (GameLibrary *self);

/* The daily game that was on the board last, whatever its day. */
const char *game_library_get_daily_id (GameLibrary *self);

/* Returns the id of the try at the day's game to go on with, or NULL if none has a move. */
char *game_library_find_daily (GameLibrary *self, GameDay day);

guint64 game_library_get_best (GameLibrary *self);
const char *game_library_get_save_error (GameLibrary *self);

/* Saves at once, and returns the GameHistory of each game that quitting would still lose moves of.
 */
GPtrArray *game_library_list_unsaved (GameLibrary *self);

/* Whether everything is on the disk. */
gboolean game_library_is_flushed (GameLibrary *self);

/* Stores a game as the current one, and keeps a reference to it. If it is the first try at today's
 * daily game, its seed no longer counts as help; the same holds for an import. */
void game_library_add (GameLibrary *self, GameHistory *history);

/* Makes a game the current one, and returns a reference to it: either the stored game `id`, or
 * `imported`. An import that equals a stored game resumes that one, so that it counts once.
 *
 * A damaged file is moved aside and its readable moves are stored anew; `warning` is then set to a
 * sentence that says so. The cancellable may be a GameProgress, and must not be NULL: cancel
 * it before dropping the library. */
GameHistory *game_library_load (GameLibrary *self,
                                const char *id,
                                GameHistory *imported,
                                char **warning,
                                GError **error);
void game_library_load_async (GameLibrary *self,
                              const char *id,
                              GameHistory *imported,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer data);
GameHistory *game_library_load_finish (GAsyncResult *result, char **warning, GError **error);
gboolean game_library_is_quick_to_load (GameLibrary *self, const char *id);

/* Saves a commit of the current game, which has led to this state. */
void game_library_record (GameLibrary *self, GameCause cause, const GameState *state);

/* Stores moves that were undone and replaced in the current game as a past game. Returns its id. */
char *game_library_keep_line (GameLibrary *self, const GameHistory *line);

void game_library_add_assist (GameLibrary *self, const char *id, GameAssists assist);

/* Lets the current game, which is from a file, count toward the records. */
void game_library_count_as_mine (GameLibrary *self);

/* Replaces the Best of the current game's kind, even by a lower one. */
void game_library_set_best (GameLibrary *self, guint64 score);

/* Gives a copy of as much of a game as can be read. The cancellable must not be NULL. */
void game_library_read_async (GameLibrary *self,
                              const char *id,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer data);
GameHistory *game_library_read_finish (GAsyncResult *result, GError **error);

/* Whether it is an undamaged game without a move. */
gboolean game_library_is_unplayed (GameLibrary *self, const char *id);

/* The current game cannot be deleted. */
gboolean game_library_delete (GameLibrary *self, const char *id, GError **error);

/* Fills the list model from the folder, in the background. "scan" says when it has finished. */
void game_library_refresh (GameLibrary *self);
GameProgress *game_library_get_scan (GameLibrary *self);

/* Has a line for each file in which the last scan found no game for this version, or is NULL. */
const char *game_library_get_unreadable (GameLibrary *self);

/* Returns the GameSummary of each listed game that a slot names, the smallest board first. */
GPtrArray *game_library_list_in_progress (GameLibrary *self);

/* Returns the id of the listed game that was played last, or NULL. A `kind` of NULL stands for any.
 */
const char *game_library_find_latest (GameLibrary *self, const GameKind *kind);
