#pragma once

#include "game-review.h"

/* A verdict in words, for the window and the console alike. */

/* "You played up; left was better", or that the move was the best. */
const char *game_verdict_describe (const GameVerdict *self);

/* "Mistake: cost about 1,200 points". A rating is no number that a player could check, so there it
 * is only the word. Returns NULL for a move that cost nothing. */
char *game_verdict_describe_cost (const GameVerdict *self);

/* "4% worse", rounded up. Returns NULL for a move that cost nothing. */
char *game_verdict_describe_share (const GameVerdict *self);
