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

/* Returns FALSE if the position is unlike any that the network was trained on. The network must be
 * the one for the position's size and these rules. */
gboolean game_network_evaluator_init (GameNetworkEvaluator *self,
                                      const GameNetwork *network,
                                      const GamePosition *position,
                                      GameRules rules);
