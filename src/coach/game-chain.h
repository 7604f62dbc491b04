#pragma once

#include "game-direction.h"
#include "game-position.h"

/* A chain is complete when the tiles halve from the largest down to a pair, so that one merge after
 * another doubles the largest. It is sure if they can be merged so whatever new tiles appear.
 *
 * Returns whether this slide makes the next merge of a sure chain. It works for any board and tiles
 * of any size, and errs only toward FALSE. */
gboolean game_chain_is_sure (const GamePosition *position, GameDirection direction);
