#pragma once

#include "game-advice.h"
#include "game-reason.h"

/* How much the choice of a slide matters. */
typedef enum
{
  GAME_STAKES_NO_CHOICE,
  GAME_STAKES_GOAL,    /* the tip's slide makes the goal tile */
  GAME_STAKES_NONE,    /* every slide is safe */
  GAME_STAKES_UNCLEAR, /* there is some risk, but no slide clearly adds to it */
  GAME_STAKES_DANGER,  /* some slides are risky */
} GameStakes;

/* What a hint tells a player: the engine's advice, weighed by the risks and reasons of lessons. It
 * owns no memory: copy it by assignment. */
typedef struct
{
  GameDirection direction;
  GameStakes stakes;

  guint n_risky;
  GameDirection risky[GAME_N_DIRECTIONS - 1];
  GameReason reason; /* why the first of these is worse, or else of the kind OTHER */

  /* A large tile that this slide keeps in its corner and another would not, or 0. */
  GameExponent kept_tile;

  const GError *weights_error; /* as in GameAdvice */
} GameTip;

/* The position must have a legal direction. It always gets the same tip, on any thread. Returns
 * FALSE if cancelled. */
gboolean game_tip_compute (GameTip *self,
                           const GamePosition *position,
                           GameRules rules,
                           GCancellable *cancellable);

/* The same on a worker thread, with a copy of the position. Free the result with g_free(). It is
 * NULL once the cancellable is cancelled, even if the work had already ended. */
void game_tip_compute_async (const GamePosition *position,
                             GameRules rules,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer data);
GameTip *game_tip_compute_finish (GAsyncResult *result);
