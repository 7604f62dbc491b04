#pragma once

#include "game-records.h"

/* What the store remembers besides the games: which ones are in progress, and the records that
 * outlast a deleted game.
 *
 * A slot is a tiny file with a number and an id. It is read on first use and overwritten in place.
 * One that is missing or damaged is empty. They belong to the main thread. */
typedef struct _GameSlots GameSlots;

/* The numbers that each kind of game has. */
typedef enum
{
  GAME_SLOT_BEST,
  GAME_SLOT_TILE,  /* the exponent of the largest tile ever made */
  GAME_SLOT_RESET, /* the Unix time at which the player last set the Best, or 0 */
} GameSlot;

GameSlots *game_slots_new (const char *folder);
void game_slots_free (GameSlots *self);

/* The game in progress of a kind, and the game played last. The daily games of all days share a
 * slot of their own. An id lasts until the next change, and may be NULL. */
const char *game_slots_get_game (GameSlots *self, GameKind kind, gboolean is_daily);
const char *game_slots_get_last_game (GameSlots *self);

/* Makes it the game played last, too. */
void game_slots_set_game (GameSlots *self, GameKind kind, gboolean is_daily, const char *id);

guint64 game_slots_get (GameSlots *self, GameSlot slot, GameKind kind);
void game_slots_raise (GameSlots *self, GameSlot slot, GameKind kind, guint64 number);
void game_slots_set (GameSlots *self, GameSlot slot, GameKind kind, guint64 number);

/* A day never loses a mark. */
GameDayMarks game_slots_get_day_marks (GameSlots *self, GameDay day);
void game_slots_mark_day (GameSlots *self, GameDay day, GameDayMarks marks);

/* Returns each GameDay that counts for the streak. */
GArray *game_slots_list_counted_days (GameSlots *self);

/* Returns the last day that release 0.1 counted for the streak, and clears it, so that the days up
 * to it are entered once by that release's more lenient rule. */
GameDay game_slots_take_lenient_day (GameSlots *self);

/* Has all slots written again. */
void game_slots_mark_unwritten (GameSlots *self);

/* Writes the slots that have changed, without waiting for a flush. */
gboolean game_slots_write (GameSlots *self, GError **error);

/* Adds the paths of the files that need a flush. The slots own them. */
void game_slots_begin_flush (GameSlots *self, GPtrArray *paths);

/* Reads the text of a slot's file, which it modifies. The id comes back NULL if there is none. */
gboolean game_slots_parse (char *text, guint64 *number, char **id);
