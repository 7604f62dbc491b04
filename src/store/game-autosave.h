#pragma once

#include "game-journal.h"
#include "game-slots.h"

#define GAME_TYPE_AUTOSAVE (game_autosave_get_type ())

/* Gets a library's journals and slots onto the disk. It writes at once, flushes on a worker thread
 * a moment later, and keeps trying after a failure. While the player pauses, it watches that the
 * current game stays in its place. Finalizing waits for a last flush.
 *
 * The read-only property "error" says why saving fails, and is NULL while it works.
 */
G_DECLARE_FINAL_TYPE (GameAutosave, game_autosave, GAME, AUTOSAVE, GObject)

/* The slots must outlive the autosave. */
GameAutosave *game_autosave_new (const char *folder, GameSlots *slots);

/* Saves this journal from now on. It stays the caller's, and must outlive the autosave or the next
 * call. The one before it passes to the autosave, which frees it once it is on the disk. */
void game_autosave_follow (GameAutosave *self, GameJournal *journal);

/* Takes over a journal that nobody plays, and frees it once it is on the disk. */
void game_autosave_take (GameAutosave *self, GameJournal *journal);

/* Returns the journal of that file if it is still in memory, or else NULL. */
GameJournal *game_autosave_find (GameAutosave *self, const char *path);

const char *game_autosave_get_error (GameAutosave *self);

/* Frees a journal that has passed to the autosave, without saving it. */
void game_autosave_drop (GameAutosave *self, GameJournal *journal);

/* Call it after each change to a journal or a slot. */
void game_autosave_save (GameAutosave *self);

/* Tries at once to get everything onto the disk, and waits for that. Returns the GameHistory of
 * each game whose moves are still not there, whether or not it is the one being played. */
GPtrArray *game_autosave_list_unsaved (GameAutosave *self);

/* Returns a GameSummary of each game that it holds. */
GPtrArray *game_autosave_summarize (GameAutosave *self);

/* Whether everything is on the disk. It then costs no wake-ups. */
gboolean game_autosave_is_idle (GameAutosave *self);
