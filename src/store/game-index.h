#pragma once

#include "game-summary.h"

#include <gio/gio.h>

/* Finds the games in the store's folder. An index file caches their summaries, and whatever it
 * lacks is read from the games' own files. Any thread may call these functions. */

typedef struct
{
  GPtrArray *games;    /* of GameSummary, the latest first; only games that have a move */
  GHashTable *copies;  /* from the id of each file that is left out as a copy, to its game's */
  GString *unreadable; /* a line for each file that holds no game for this version */
} GameListing;

/* A game's id is the name of its file without the suffix. Both return NULL if there is no such. */
char *game_index_get_path (const char *folder, const char *id);
char *game_index_get_id (const char *path);

/* Returns a new id for a game that counts as one with the game `id`. The mark starts with
 * GAME_RELATED_MARK. */
char *game_index_make_related_id (const char *id, const char *mark);

/* Returns the ids of all games, without reading any. */
GPtrArray *game_index_list_ids (const char *folder);

/* `in_memory`, which may be NULL, maps ids to histories that are newer than their files. The
 * cancellable may be a GameProgress, or NULL. */
GameListing *game_index_list (const char *folder, GHashTable *in_memory, GCancellable *cancellable);

GameListing *game_listing_new (void);
void game_listing_free (GameListing *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GameListing, game_listing_free)
