#pragma once

#include "game-series.h"

/* The sums behind the summary of a series. Start it at zero. */
typedef struct
{
  guint n_games;
  guint n_wins;
  double mean_score;
  double squared_deviations;
  guint64 n_moves;
  double cpu_ms;
  guint n_by_largest[GAME_MAX_EXPONENT + 1];
} GameTally;

void game_tally_add (GameTally *self, const GameSeriesResult *result);

/* On standard error. */
void game_tally_print (const GameTally *self);
