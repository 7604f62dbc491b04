#pragma once

#include "game-learner.h"
#include "game-network.h"

typedef struct
{
  guint64 seed;
  guint64 n_moves; /* about */
  guint n_threads;

  /* How far a value moves toward its target, from 0 to 1. Unless the rate is fixed, this is the
   * most, and each weight slows down as it settles. */
  float rate;
  gboolean is_rate_fixed;

  /* The GamePacked boards from which endgames start, or NULL for the other stages. */
  const GArray *starts;
} GameTrainingOptions;

/* What came of some training. Resumed games and those with random moves do not count. */
typedef struct
{
  _Atomic guint64 n_games;
  _Atomic guint64 total_score;
} GameTrainingResult;

/* Lets the learner play against chance, and learn from each game.
 *
 * On one thread, a seed always gives the same weights. On several, it gives weights that are
 * as good, but that depend on how the threads interleave. */
GameTrainingResult
game_training_run (GameLearner *learner, const GameNetworkSpec *spec, GameTrainingOptions options);

/* Lets a trained network play whole games until it has come to that many endgames. Returns the
 * GamePacked board with which each began, relabelled. A weak network finds fewer, or none. */
GArray *game_training_collect_endgames (const GameNetwork *network,
                                        const GameNetworkSpec *spec,
                                        guint64 seed,
                                        guint n_endgames);
