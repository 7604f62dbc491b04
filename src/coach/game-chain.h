#pragma once

#include "game-direction.h"
#include "game-position.h"

/* Goes down from `top` past the tiles that have no twin, and returns the exponent that follows. */
GameExponent game_chain_find_end (const GamePosition *position, GameExponent top);

/* Halves the tiles above the highest value that the board lacks, or doubles them if `step` is 1.
 * Equal tiles stay equal and unequal ones unequal, so the next move plays as before; only a merge
 * further on may look nearer or further than it is. Returns FALSE if no gap reaches `lowest`. */
gboolean game_chain_resize_gap (GamePosition *position, GameExponent lowest, int step);

/* A chain is complete when the tiles halve from the largest down to a pair, so that one merge after
 * another doubles the largest. It is sure if they can be merged so whatever new tiles appear.
 *
 * Returns whether this slide makes the next merge of a sure chain. It works for any board and tiles
 * of any size, and errs only toward FALSE. */
gboolean game_chain_is_sure (const GamePosition *position, GameDirection direction);
