#pragma once

#include "game-rules.h"

/* Exact facts about the next few moves. Each starts from a board that awaits its new tiles. */

/* The chance of being stuck within three new tiles, with the best defence. Where they come in
 * twos, it is four. `goal` is a tile that ends the game as a win, or 0. */
double
game_lookahead_get_jam_chance (const GamePosition *after, GameRules rules, GameExponent goal);

/* The chance that the next new tiles leave no slide after which the board is cornered. It is slow
 * on a board with many free cells. */
double game_lookahead_get_corner_loss_chance (const GamePosition *after, GameRules rules);
