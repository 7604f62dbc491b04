#pragma once

#include "game-summary.h"

#include <gio/gio.h>

/* Finds the games in the store's folder. An index file caches their summaries, and whatever it
 * lacks is read from the games' own files. Any thread may call these functions. */

typedef struct
{
  GPtrArray *games;    /* of GameSummary, in no order; only games that have a move */
  GString *unreadable; /* a line for each file that holds no game for this version */
} GameListing;

/* A game's id is the name of its file without the suffix. Both return NULL if there is no such. */
char *game_index_get_path (const char *folder, const char *id);
char *game_index_get_id (const char *path);

/* Returns the ids of all games, without reading any. */
GPtrArray *game_index_list_ids (const char *folder);

/* `known`, which may be NULL, holds summaries that are newer than their files. */
GameListing *game_index_list (const char *folder, GPtrArray *known);
void game_index_list_async (const char *folder,
                            GPtrArray *known,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer data);
GameListing *game_index_list_finish (GAsyncResult *result, GError **error);
void game_listing_free (GameListing *self);

/* Adds to the cache, if it can. */
void game_index_remember (const char *folder, const GameSummary *summary);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GameListing, game_listing_free)
