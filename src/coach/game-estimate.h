#pragma once

#include "game-direction.h"
#include "game-rules.h"

#include <gio/gio.h>

/* How hard the coach thinks: about 0.05 ms, 1 ms and 20 ms a move. */
typedef enum
{
  GAME_EFFORT_QUICK,
  GAME_EFFORT_NORMAL,
  GAME_EFFORT_DEEP,
} GameEffort;

/* What a slide may cost, as a share of the best one's value. Below the first, an estimate cannot
 * tell two slides apart, and says nothing about them. */
#define GAME_COST_NOTICEABLE 0.005
#define GAME_COST_MISTAKE 0.02
#define GAME_COST_BLUNDER 0.1

/* The engine's value for each slide. It owns no memory: copy it by assignment. */
typedef struct
{
  guint n_legal;
  GameDirection ranking[GAME_N_DIRECTIONS]; /* the legal directions, the best first */
  double values[GAME_N_DIRECTIONS];         /* by direction; only those of legal ones count */

  /* Whether the values are the points still to come with good play. Otherwise they are ratings,
   * from 0 for a certain loss to 100. */
  gboolean is_in_points;

  gboolean is_sure; /* whether the best slide merges a sure chain; see game-chain.h */

  const GError *weights_error; /* why the weights could not be used, or NULL; it is never freed */
} GameEstimate;

gboolean game_effort_from_name (const char *name, GameEffort *effort);

/* Puts the highest value first. Those within the tolerance keep their order; negatives are 0. */
void
game_directions_sort (GameDirection *ranking, guint length, const double *values, double tolerance);

/* The coach gets a position and no game, so it cannot know the tiles to come. The same arguments
 * always give the same estimate, on any thread. Returns FALSE if cancelled. */
gboolean game_estimate_compute (GameEstimate *self,
                                const GamePosition *position,
                                GameRules rules,
                                GameEffort effort,
                                GCancellable *cancellable);

/* For whatever names a slide to a player. Of the slides that cannot be told from the best, this
 * puts first the one that a person can best play on from, and gives it the best one's value. */
void game_estimate_prefer_order (GameEstimate *self, const GamePosition *position);

/* From 0 to 1: how much less the slide is worth than the other, as a share of the other's value. */
double
game_estimate_get_cost (const GameEstimate *self, GameDirection direction, GameDirection other);
