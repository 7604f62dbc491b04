#pragma once

#include "game-planner.h"

/* The planners of game-planner.h, many times faster, for boards that fit into one word. */

gboolean game_packed_planner_accepts (const GamePosition *position);

gboolean game_packed_planner_play_out (const GamePlanner *planner,
                                       const GamePosition *after,
                                       const GamePlayoutTerms *terms,
                                       GameRandom *random);
