#pragma once

#include "game-rules.h"

#include <gio/gio.h>

/* Each kind of game has a slot: its game in progress and its best score. One more names the
 * game played last. A slot is a tiny file that is overwritten in place, read on first use, and
 * rebuilt from the games if it is missing or damaged. They belong to the main thread. */
typedef struct _GameSlots GameSlots;

GameSlots *game_slots_new (const char *folder);
void game_slots_free (GameSlots *self);

/* Both return an id that lasts until the next change, or NULL. */
const char *game_slots_get_game (GameSlots *self, GameKind kind);
const char *game_slots_get_last_game (GameSlots *self);

/* Makes it the game played last, too. */
void game_slots_set_game (GameSlots *self, GameKind kind, const char *id);

guint64 game_slots_get_best (GameSlots *self, GameKind kind);
void game_slots_raise_best (GameSlots *self, GameKind kind, guint64 score);

/* Writes the slots that have changed, without waiting for a flush. */
gboolean game_slots_write (GameSlots *self, GError **error);

/* Adds the files that were written since the last call. */
void game_slots_take_unflushed (GameSlots *self, GStrvBuilder *paths);

/* Reads the text of a slot's file, which it modifies. The id comes back NULL if there is none. */
gboolean game_slots_parse (char *text, guint64 *best, char **id);
