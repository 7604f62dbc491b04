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

#define GAME_TYPE_LOADER (game_loader_get_type ())

/* The one way for a game to become the autosave's current one. Every request, for a new game as for
 * a million moves, is served by game_load_run() on a worker. Requests and deferred actions wait in
 * one queue, so everything happens in the order in which the player asked for it.
 *
 * Signals:
 *   loaded ()          the autosave has another current game
 *   failed (GError *)  the game that was asked for could not come up
 *
 * The read-only property "loading" is the GameProgress of the running request, or NULL. Cancelling
 * it empties the queue.
 */
G_DECLARE_FINAL_TYPE (GameLoader, game_loader, GAME, LOADER, GObject)

/* Until a game has come up, new ones are of that kind. */
GameLoader *game_loader_new (GameAutosave *autosave, GameLibrary *library, GameKind kind);

/* Copies the request. */
void game_loader_request (GameLoader *self, const GameRequest *request);

/* Stops offering a game as the previous one. */
void game_loader_forget (GameLoader *self, const char *id);

/* While a game is loading, queues the action and returns TRUE. */
gboolean game_loader_defer (GameLoader *self, GAction *action, GVariant *parameter);

/* See game-session.h. */
void game_loader_expect (GameLoader *self);
GameProgress *game_loader_get_loading (GameLoader *self);
const char *game_loader_get_previous_id (GameLoader *self);

/* How the current game came up, or NULL before the first. */
const GameLoad *game_loader_get_outcome (GameLoader *self);
