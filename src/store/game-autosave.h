#pragma once

#include "game-journal.h"
#include "game-slots.h"

#define GAME_TYPE_AUTOSAVE (game_autosave_get_type ())

/* Holds the current game's journal and the slots, and gets them onto the disk. It writes at once,
 * flushes on a worker thread a moment later, and keeps trying after a failure. While the player
 * pauses, it watches that the current game stays in its place. Finalizing waits for a last flush.
 *
 * The read-only property "error" says why saving fails, and is NULL while it works.
 */
G_DECLARE_FINAL_TYPE (GameAutosave, game_autosave, GAME, AUTOSAVE, GObject)

GameAutosave *game_autosave_new (const char *folder);

const char *game_autosave_get_folder (GameAutosave *self);
GameSlots *game_autosave_get_slots (GameAutosave *self);
const char *game_autosave_get_error (GameAutosave *self);

/* The current game. Both are NULL before the first, and after it has been dropped. */
const char *game_autosave_get_id (GameAutosave *self);
GameHistory *game_autosave_get_history (GameAutosave *self);

/* Takes the journal, and makes its game the current one and the one that its slot names. The
 * journal before it stays in memory until it is on the disk. */
void game_autosave_follow (GameAutosave *self, GameJournal *journal);

/* Saves a change of the current game. A change of its metadata alone is a GAME_CAUSE_SEEK. */
void game_autosave_record (GameAutosave *self, GameCause cause);

/* Stores moves that were undone and replaced in the current game as a past game. Returns its id. */
char *game_autosave_keep_line (GameAutosave *self, GameHistory *line);

/* Notes help in any stored game. */
void game_autosave_add_help (GameAutosave *self, const char *id, GameAssists help);

/* Returns the journal of that game if it is still in memory, or else NULL. */
GameJournal *game_autosave_find (GameAutosave *self, const char *id);

/* Returns a table from the id of each game in memory to a copy of its history. */
GHashTable *game_autosave_copy_games (GameAutosave *self);

/* Frees the journal of that game, if it is in memory, without saving it. */
void game_autosave_drop (GameAutosave *self, const char *id);

/* Call it after a change to a slot. */
void game_autosave_save (GameAutosave *self);

/* Tries at once to get everything onto the disk, and waits for that. Returns the GameHistory of
 * each game whose moves are still not there, whether or not it is the one being played. */
GPtrArray *game_autosave_list_unsaved (GameAutosave *self);

/* Whether everything is on the disk. It then costs no wake-ups. */
gboolean game_autosave_is_idle (GameAutosave *self);
