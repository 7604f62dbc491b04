#pragma once

#include "game-evaluator.h"
#include "game-network.h"

/* Packed boards, valued by a network in expected points. */
typedef struct
{
  GameEvaluator evaluator;
  const GamePackedTable *table;
  const GameNetwork *network;
} GameNetworkEvaluator;

/* Returns FALSE if there is no network for the position, or if the position is unlike any that the
 * network was trained on. The position must have no more rows than columns.
 *
 * Weights that cannot be read set `weights_error` as game_weights_get() does. Another network may
 * then stand in, so that does not mean FALSE. */
gboolean game_network_evaluator_init (GameNetworkEvaluator *self,
                                      const GamePosition *position,
                                      GameRules rules,
                                      const GError **weights_error);
