#pragma once

#include "game-journal.h"
#include "game-slots.h"

#define GAME_TYPE_AUTOSAVE (game_autosave_get_type ())

/* Gets journals and slots onto the disk. It writes at once, flushes on a worker thread a moment
 * later, and after a failure keeps trying. A game that the player has left stays here, in memory,
 * until it is safe. Finalizing waits for a last flush.
 *
 * The read-only property "problem" says why saving fails, and is NULL while it works.
 */
G_DECLARE_FINAL_TYPE (GameAutosave, game_autosave, GAME, AUTOSAVE, GObject)

GameAutosave *game_autosave_new (const char *folder);

/* The autosave owns what these return. */
GameSlots *game_autosave_get_slots (GameAutosave *self);
const char *game_autosave_get_problem (GameAutosave *self);
GameJournal *game_autosave_get_current (GameAutosave *self);
GameJournal *game_autosave_find (GameAutosave *self, const char *path);

/* Takes the journal over, unless it has it already. */
void game_autosave_set_current (GameAutosave *self, GameJournal *journal);

/* Frees a journal that is not the current one, without saving it. */
void game_autosave_drop (GameAutosave *self, GameJournal *journal);

/* Call it after each change to a journal or a slot. */
void game_autosave_save (GameAutosave *self);

/* Returns a GameSummary of each game that it holds. */
GPtrArray *game_autosave_summarize (GameAutosave *self);

/* Whether everything is on the disk. It then costs no wake-ups. */
gboolean game_autosave_is_idle (GameAutosave *self);
