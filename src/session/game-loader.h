#pragma once

#include "game-library.h"
#include "game-load.h"
#include "game-options.h"

/* A wish for another game. Its type says which of the other fields matter. */
typedef struct
{
  GameLoadType type;
  const char *id;       /* of a stored game */
  GameKind kind;        /* of a game in progress; its rules are those for an opened position */
  GameHistory *history; /* a new or an opened game */
  GObject *source;      /* or else a GFile or a GInputStream to open */
  gboolean is_own;      /* what the source holds is the player's */
  GameOptions options;  /* for a game to be dealt, or for the source */
} GameRequest;

/* The one way for a game to become the autosave's current one. Every request, for a new game as for
 * a million moves, is served by game_load_run() on a worker. Requests and deferred actions wait in
 * one queue, so everything happens in the order in which the player asked for it. */
typedef struct _GameLoader GameLoader;

/* How a loader tells its owner that... */
typedef struct
{
  void (*loaded) (gpointer owner, const GameLoad *load); /* the autosave has another current game */
  void (*failed) (gpointer owner, const GError *error);  /* the game asked for cannot come up */
  void (*loading_changed) (gpointer owner);              /* a request has begun or ended */
} GameLoaderCallbacks;

/* The arguments must outlive the loader. Until a game has come up, new ones are of that kind. */
GameLoader *game_loader_new (GameAutosave *autosave,
                             GameLibrary *library,
                             GameKind kind,
                             const GameLoaderCallbacks *callbacks,
                             gpointer owner);
void game_loader_free (GameLoader *self);

/* Copies the request. */
void game_loader_request (GameLoader *self, const GameRequest *request);

/* While a game is loading, queues the action and returns TRUE. */
gboolean game_loader_defer (GameLoader *self, GAction *action, GVariant *parameter);

/* Makes it loading, until the next request has been served. */
void game_loader_expect (GameLoader *self);

/* The progress of the running request, or NULL. Cancelling it empties the queue. */
GameProgress *game_loader_get_loading (GameLoader *self);

/* The id of the game that the current one has pushed into the list, or NULL. */
const char *game_loader_get_previous_id (GameLoader *self);
