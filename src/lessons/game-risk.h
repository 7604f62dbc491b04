#pragma once

#include "game-direction.h"
#include "game-random.h"
#include "game-rules.h"

#include <gio/gio.h>

/* The risk of a slide is the chance that a fallible player who makes it gets stuck within the
 * horizon, a number of moves that fits the board. To make the goal tile first is no loss. The risk
 * is estimated by letting a mix of planners play on many times. */

/* The risks of one position. It owns no memory: copy it by assignment. */
typedef struct
{
  GamePosition position;
  GameRules rules;
  guint horizon;
  guint n_legal;
  GameDirection ranking[GAME_N_DIRECTIONS]; /* the legal directions, the safest first */
  guint percent[GAME_N_DIRECTIONS];         /* by direction; 100 for one that is blocked */
} GameRisks;

/* Blocks for a fraction of a second, on any thread. A position always gets the same risks, and so
 * do its rotations and reflections. Returns FALSE if cancelled. */
gboolean game_risks_compute (GameRisks *self,
                             const GamePosition *position,
                             GameRules rules,
                             GCancellable *cancellable);

/* Whether the direction is legal, and about as safe as the safest. */
gboolean game_risks_is_safe (const GameRisks *self, GameDirection direction);

guint game_risk_get_horizon (GameSize size, GameRules rules);

/* Whether the board has so much room that no slide can put it at risk. */
gboolean game_risk_is_ruled_out (const GamePosition *position);

/* A rougher estimate for one legal direction: returns how many of that many play-outs get stuck.
 * A multiple of 8 gives each planner its share. Once cancelled, the result means nothing. */
guint game_risk_count_losses (const GamePosition *position,
                              GameRules rules,
                              GameDirection direction,
                              guint n_playouts,
                              GameRandom *random,
                              GCancellable *cancellable);
