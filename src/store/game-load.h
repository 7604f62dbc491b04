#pragma once

#include "game-journal.h"

/* Which stored game to look for. All but the first start the request's `history` if there is none.
 * From GAME_LOAD_DAILY on, a slot may name the game; from GAME_LOAD_KIND on, it is an ordinary one.
 */
typedef enum
{
  GAME_LOAD_STORED,     /* the game `id` */
  GAME_LOAD_NEW,        /* none: the seed is fresh */
  GAME_LOAD_SEEDED,     /* none, but stored games may have the same tiles */
  GAME_LOAD_OPENED,     /* the stored game of which `history` is a copy */
  GAME_LOAD_DAILY,      /* the try at that day's game; `id` is the daily game played last */
  GAME_LOAD_KIND,       /* the game in progress of that kind, which is `id` if a slot names it */
  GAME_LOAD_UNFINISHED, /* the same, unless it is over */
  GAME_LOAD_LAST,       /* the same, but of any kind */
} GameLoadType;

/* The slow part of bringing up a game: finding it, and reading its file or writing a new one. It
 * owns all of its fields and touches nothing else but the folder, so it may run on any thread. */
typedef struct
{
  GameLoadType type;
  char *folder;
  GHashTable *in_memory; /* from ids to copies of the games that are newer than their files */
  GameHistory *history;
  char *id; /* afterwards, that of the game which has come up */

  /* The outcome. There is no journal after an error, nor for a game that is in memory. */
  GameJournal *journal;
  gboolean is_new;    /* the journal's file was made for `history` */
  gboolean is_repeat; /* the player has made moves with these tiles in another game */
  char *twin_id;      /* an unfinished game whose tiles this one gives away, or NULL */
  char *warning;      /* such as that the file was damaged, and what was recovered */
  GError *error;
} GameLoad;

/* Follows the thread's current cancellable. A damaged file is moved aside, and its readable moves
 * are stored anew. */
void game_load_run (GameLoad *self);

/* If nobody has taken the journal of a newly stored game, its file is deleted again. */
void game_load_free (GameLoad *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GameLoad, game_load_free)
