#pragma once

#include <glib.h>

/* The generator behind new tiles: SplitMix64, by Steele, Lea and Flood.
 *
 * Each turn of a game draws from a stream of its own, which the seed and the turn's number
 * decide. A game therefore carries no generator state, and a turn that is discarded or played
 * again gets the same numbers. GRand would not do: an environment variable changes its sequence.
 */
typedef struct
{
  guint64 state;
} GameRandom;

GameRandom game_random_for_turn (guint64 seed, guint64 turn);
guint64 game_random_next (GameRandom *self);

/* Returns a number from 0 to limit - 1, all equally likely. */
guint game_random_below (GameRandom *self, guint limit);

/* Returns an unpredictable seed, for a game whose player chose none. */
guint64 game_random_new_seed (void);
