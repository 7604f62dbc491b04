#pragma once

#include "game-journal.h"
#include "game-options.h"

#include <gio/gio.h>

/* Which stored game to look for. If there is none, all but the first start a new game. The order
 * matters: from GAME_LOAD_KIND on, the game is an ordinary one that a slot names. */
typedef enum
{
  GAME_LOAD_STORED,     /* the game `id` */
  GAME_LOAD_NEW,        /* none: the seed is fresh */
  GAME_LOAD_SEEDED,     /* none, but stored games may have the same tiles */
  GAME_LOAD_OPENED,     /* the stored game of which the opened one is a copy */
  GAME_LOAD_DAILY,      /* the player's try at that day's game */
  GAME_LOAD_KIND,       /* the game in progress of that kind */
  GAME_LOAD_UNFINISHED, /* the same, unless it is over */
  GAME_LOAD_LAST,       /* the game played last, of any kind */
} GameLoadType;

/* A request for another game, and what came of it. Running it touches nothing but its own fields
 * and the folder, so any thread may do that. */
typedef struct
{
  /* The request. Without a history or a source, the game is dealt by the kind and the options. */
  GameLoadType type;
  char *id; /* afterwards, that of the game which has come up */
  GameKind kind;
  GameOptions options;
  GameHistory *history;
  GObject *source; /* a GFile or a GInputStream; a position in it gets the kind's rules */
  gboolean is_own; /* what the source holds is the player's */

  /* What GameLoader adds about the store. */
  char *folder;
  char *id_in_slot;      /* of the game in progress that the type speaks of, or of the daily game */
  GHashTable *in_memory; /* from ids to copies of the games that are newer than their files */

  /* The outcome. There is no journal after an error, nor for a game that is in memory. */
  GameJournal *journal;
  gboolean is_new;    /* the journal's file was made for `history` */
  gboolean is_repeat; /* the player has made moves with these tiles in another game */
  char *twin_id;      /* an unfinished game whose tiles this one gives away, or NULL */
  char *warning;      /* such as that the file was damaged, and what was recovered */
  GError *error;
} GameLoad;

/* Returns a load that owns a copy of each field of the request. */
GameLoad *game_load_new (const GameLoad *request);

/* Follows the thread's current cancellable. A damaged file is moved aside, and its readable moves
 * are stored anew. */
void game_load_run (GameLoad *self);

/* If nobody has taken the journal of a newly stored game, its file is deleted again. */
void game_load_free (GameLoad *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GameLoad, game_load_free)
