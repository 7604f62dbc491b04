#pragma once

#include "game-board.h"
#include "game-library.h"
#include "game-load.h"

/* The one way for a game to become the autosave's current one. Every request, for a new game as for
 * a million moves, is served by game_load_run() on a worker. Requests and deferred actions wait in
 * one queue, so everything happens in the order in which the player asked for it.
 *
 * Its owner sets the fields up to `board`, and zeroes the rest. */
typedef struct
{
  gpointer owner;
  void (*loaded) (gpointer owner, const GameLoad *load); /* the autosave has another current game */
  void (*failed) (gpointer owner, const GError *error);  /* the game asked for cannot come up */
  void (*loading_changed) (gpointer owner);              /* a request has begun or ended */
  GameAutosave *autosave;
  GameLibrary *library;
  GameBoard *board; /* `loaded` gives it the current game */

  char *previous_id;     /* of the game that the current one has pushed into the list, or NULL */
  GameProgress *loading; /* of the running request, or NULL; cancelling it empties the queue */
  gboolean is_working;   /* FALSE while that request is only expected */
  GQueue steps;
} GameLoader;

void game_loader_clear (GameLoader *self);

/* Copies the request. */
void game_loader_request (GameLoader *self, const GameLoad *request);

/* While a game is loading, queues the action and returns TRUE. */
gboolean game_loader_defer (GameLoader *self, GAction *action, GVariant *parameter);

/* Makes it loading, until the next request has been served. */
void game_loader_expect (GameLoader *self);
