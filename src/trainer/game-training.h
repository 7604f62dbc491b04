#pragma once

#include "game-learner.h"

typedef struct
{
  guint64 seed;
  guint64 n_moves; /* about */
  guint n_threads;

  /* The coach has to judge people's boards too, which are untidier than its own. This adds some
   * games in which many moves are random. */
  gboolean has_sloppy_games;

  /* Once learning has levelled off, smaller steps take the noise out of the weights. */
  gboolean is_gentle;
} GameTrainingPlan;

/* What came of a stretch of training. Only games played from the opening count. */
typedef struct
{
  guint64 n_games;
  guint64 total_score;
} GameTrainingResult;

/* Lets the learner play against chance, and learn from each game.
 *
 * On one thread, a seed always gives the same weights. On several, it gives weights that are
 * as good, but that depend on how the threads interleave. */
GameTrainingResult
game_training_run (GameLearner *learner, const GameShape *shape, GameTrainingPlan plan);
