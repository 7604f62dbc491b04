#pragma once

#include "game-direction.h"
#include "game-random.h"
#include "game-rules.h"

#include <gio/gio.h>

/* The risk of a slide is the chance that a fallible player who makes it gets stuck within the
 * horizon, a number of moves that fits the board. To make the goal tile first is no loss. The risk
 * is estimated by letting such players play on many times. */

guint game_risk_get_horizon (GameSize size, GameRules rules);

/* Whether the board has so much room that no slide can put it at risk. */
gboolean game_risk_is_ruled_out (const GamePosition *position);

/* Returns how many of that many play-outs get stuck after a legal slide.
 * A multiple of 8 gives each planner its share. Once cancelled, the result means nothing. */
guint game_risk_count_losses (const GamePosition *position,
                              GameRules rules,
                              GameDirection direction,
                              guint n_playouts,
                              GameRandom *random,
                              GCancellable *cancellable);
