#pragma once

#include "game-network.h"
#include "game-space.h"

/* Packed boards, valued by a network in expected points. */
typedef struct
{
  GameSpace space;
  const GamePackedTable *table;
  const GameNetwork *network;
} GameNetworkSpace;

/* Returns FALSE if the position is unlike any that the network was trained on. The network must be
 * the one for the position's size and these rules. */
gboolean game_network_space_init (GameNetworkSpace *self,
                                  const GameNetwork *network,
                                  const GamePosition *position,
                                  GameRules rules);
