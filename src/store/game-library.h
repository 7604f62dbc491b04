#pragma once

#include "game-autosave.h"
#include "game-index.h"

/* All of the player's games, in one folder. One of them is the current one. It belongs to the main
 * thread. */
typedef struct _GameLibrary GameLibrary;

GameLibrary *game_library_new (const char *folder);
void game_library_free (GameLibrary *self);

/* The library owns both. */
GameAutosave *game_library_get_autosave (GameLibrary *self);
const char *game_library_get_current_id (GameLibrary *self);

/* Both store a game as the current one and return its history, which the library owns. Importing a
 * game that is stored already resumes that one, so that it counts once. */
GameHistory *game_library_add (GameLibrary *self, GameHistory *history);
GameHistory *game_library_import (GameLibrary *self, GameHistory *history);

/* Makes a stored game the current one and returns its history, which the library owns; or NULL.
 * A damaged file is moved aside and its moves are stored anew: then the error, which tells the
 * player so, is set as well. */
GameHistory *game_library_resume (GameLibrary *self, const char *id, GError **error);

/* Returns a copy of a game, as far as it is sound, and changes nothing. */
GameHistory *game_library_read (GameLibrary *self, const char *id, GError **error);

/* Whether it is a sound game without a move. */
gboolean game_library_is_unplayed (GameLibrary *self, const char *id);

/* Saves a commit of the current game. */
void game_library_record (GameLibrary *self, GameCause cause, guint64 score);

/* Not for the current game. */
gboolean game_library_delete (GameLibrary *self, const char *id, GError **error);

void game_library_scan_async (GameLibrary *self,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer data);

/* Returns NULL only after cancelling. */
GameListing *game_library_scan_finish (GAsyncResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GameLibrary, game_library_free)
