#pragma once

#include "game-journal.h"
#include "game-summary.h"

/* The slow part of making a game the library's current one: reading its file, or writing a new one.
 * It touches nothing but the folder, so it may run on any thread. */
typedef struct
{
  char *folder;
  char *id;              /* of the stored game to resume */
  GameHistory *imported; /* or else a game to store, unless the folder holds it already */

  /* The outcome. Without a journal there is an error. */
  GameJournal *journal;
  gboolean is_new; /* the journal's file was made for `imported` */
  char *warning;   /* says that the game was damaged, and what was recovered */
  GError *error;
} GameLoad;

/* Give it either `id` or `imported`. */
GameLoad *game_load_new (const char *folder, const char *id, GameHistory *imported);

/* If nobody has taken the journal of a newly stored game, its file is deleted again. */
void game_load_free (GameLoad *self);

/* Follows the thread's current cancellable. If an import finds its duplicate, it sets `id`. */
void game_load_run (GameLoad *self);

/* Returns the journal of a new file in the folder, which its first write creates. */
GameJournal *game_load_create_journal (const char *folder, GameHistory *history);

/* Returns the GameSummary of each game in which the player has made a move with the day's seed, as
 * a daily game or not. The latest comes first. */
GPtrArray *game_load_find_tries (const char *folder, GameDay day);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GameLoad, game_load_free)
