#pragma once

#include "game-shape.h"

/* The weights of a network in training, which learn by temporal coherence (Beal and Smith): a
 * weight moves fast while its errors agree in sign, and slows down once they cancel out.
 *
 * Several threads may use one learner at once. They do not wait for each other, so now and then
 * one overwrites another's update, which the learning shrugs off. */
typedef struct _GameLearner GameLearner;

GameLearner *game_learner_new (const GameShape *shape);
void game_learner_free (GameLearner *self);

/* Gives the points that the learner expects to follow each of up to four afterstates. */
void game_learner_evaluate (const GameLearner *self,
                            const GamePacked *boards,
                            guint n_boards,
                            float *values);

/* Moves the board's value toward the target, by `rate` of the way at most, and returns the value
 * that it then has. */
float game_learner_update (GameLearner *self, GamePacked board, float target, float rate);

/* Asks the processor to fetch what an update of this board will need. */
void game_learner_prefetch (const GameLearner *self, GamePacked board);

/* Returns all weights, in points, with those that matter least set to 0 so that no more than the
 * shape's limit remain. Free them with g_free(). */
float *game_learner_prune (const GameLearner *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GameLearner, game_learner_free)
