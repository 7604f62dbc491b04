#pragma once

#include "game-review.h"

/* A move's cost in words, for the window and the console alike. */

/* "You played up; left was better", or that the move was the best. */
const char *game_move_cost_describe (const GameMoveCost *self);

/* "Mistake: cost about 1,200 points". A rating is no number that a player could check, so there it
 * is only the word. Returns NULL for a move that cost nothing. */
char *game_move_cost_describe_cost (const GameMoveCost *self);

/* "4% worse", rounded up. Returns NULL for a move that cost nothing. */
char *game_move_cost_describe_share (const GameMoveCost *self);
