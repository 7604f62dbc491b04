#pragma once

#include "game-network.h"

GameNetwork *game_weights_load (const GameNetworkSpec *spec, const char *folder, GError **error);

/* Returns the network that came with the program, or the one in the folder that the environment
 * variable TWENTY48_WEIGHTS names. The first call for a spec reads its file, and every later one,
 * from any thread, gets the same network or the same error. Neither is ever freed, and only a
 * failure sets `error`. */
const GameNetwork *game_weights_get (const GameNetworkSpec *spec, const GError **error);
