#pragma once

#include "game-rules.h"

/* Exact facts about the next few moves. Each starts from a board that awaits its new tiles. */

/* Whether a largest tile stands in a corner. */
gboolean game_position_is_cornered (const GamePosition *position);

/* The chance of being stuck within three new tiles, with the best defence. Where they come in
 * twos, it is four. `goal` is a tile that ends the game as a win, or 0. */
double
game_lookahead_get_jam_chance (const GamePosition *after, GameRules rules, GameExponent goal);

/* The chance that the next new tiles leave no slide after which the board is cornered. It is slow
 * on a board with many free cells. */
double game_lookahead_get_corner_loss_chance (const GamePosition *after, GameRules rules);

/* The most merges that this many slides can make if no new tile appears. `is_merged` tells for each
 * cell whether its tile takes part in one of the best ways to do so. */
guint game_lookahead_count_merges (const GamePosition *after,
                                   guint n_slides,
                                   guint8 is_merged[GAME_MAX_CELLS]);
