#pragma once

#include "game-network.h"

/* The weights of a network in training, which learn by temporal coherence (Beal and Smith): a
 * weight moves fast while its errors agree in sign, and slows down once they cancel out.
 *
 * Several threads may use one learner at once. They do not wait for each other, so now and then
 * one overwrites another's update, which does the learning no harm. */
typedef struct _GameLearner GameLearner;

GameLearner *game_learner_new (const GameNetworkSpec *spec);
void game_learner_free (GameLearner *self);

/* Gives the points that the learner expects to follow each of up to four afterstates. */
void game_learner_evaluate (const GameLearner *self,
                            const GamePacked *boards,
                            guint n_boards,
                            float *values);

/* Moves the board's value toward the target, by `rate` of the way at most, and returns the value
 * that it then has. A fixed rate does without temporal coherence. It must not follow pruning, and
 * does not count toward a weight's importance. */
float game_learner_update (GameLearner *self,
                           GamePacked board,
                           float target,
                           float rate,
                           gboolean is_fixed);

/* Asks the processor to fetch what an update of this board will need. */
void game_learner_prefetch (const GameLearner *self, GamePacked board);

/* Sets the weights that matter least to 0 for good, until the network's file is within the size
 * that its spec allows, and returns that file. */
GBytes *game_learner_prune (GameLearner *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GameLearner, game_learner_free)
