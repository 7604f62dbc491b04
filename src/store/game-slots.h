#pragma once

#include "game-summary.h"

#include <gio/gio.h>

/* Each kind of game has a slot for its game in progress and its best score, and one for its largest
 * tile. The daily game has a slot of its own, and one more names the game played last.
 *
 * A slot is a tiny file that is overwritten in place, read on first use, and
 * rebuilt from the games if it is missing or damaged. They belong to the main thread.
 *
 * Only a small store is read for that on the spot. In a large one, the slot starts out empty and is
 * not written until game_slots_rebuild() has completed it. */
typedef struct _GameSlots GameSlots;

GameSlots *game_slots_new (const char *folder);
void game_slots_free (GameSlots *self);

/* These return an id that lasts until the next change, or NULL. */
const char *game_slots_get_game (GameSlots *self, GameKind kind);
const char *game_slots_get_daily_game (GameSlots *self);
const char *game_slots_get_last_game (GameSlots *self);

/* Both make it the game played last, too. */
void game_slots_set_game (GameSlots *self, GameKind kind, const char *id);
void game_slots_set_daily_game (GameSlots *self, const char *id);

guint64 game_slots_get_best (GameSlots *self, GameKind kind);
void game_slots_raise_best (GameSlots *self, GameKind kind, guint64 score);
void game_slots_set_best (GameSlots *self, GameKind kind, guint64 score);

/* Returns TRUE if the tile is known to be larger than any before it. */
gboolean game_slots_raise_largest (GameSlots *self, GameKind kind, GameExponent largest);

/* The latest day whose game had a move on that very day. It outlasts the deletion of that game. */
GameDay game_slots_get_day_played (GameSlots *self);
void game_slots_raise_day_played (GameSlots *self, GameDay day);

/* `games` is an array of all the store's GameSummary. */
gboolean game_slots_need_rebuild (GameSlots *self);
void game_slots_rebuild (GameSlots *self, GPtrArray *games);

/* Has all slots written again. */
void game_slots_mark_unwritten (GameSlots *self);

/* Writes the slots that have changed, without waiting for a flush. */
gboolean game_slots_write (GameSlots *self, GError **error);

/* The first adds the files that need a flush. After a failed one, they are written again. */
void game_slots_begin_flush (GameSlots *self, GStrvBuilder *paths);
void game_slots_end_flush (GameSlots *self, gboolean succeeded);

/* Reads the text of a slot's file, which it modifies. The id comes back NULL if there is none. */
gboolean game_slots_parse (char *text, guint64 *best, char **id);
