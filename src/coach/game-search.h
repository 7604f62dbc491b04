#pragma once

#include "game-evaluator.h"

#include <gio/gio.h>

/* The value of a direction in which nothing moves. */
#define GAME_BLOCKED_VALUE (-1.0)

/* Expectimax: the value of a board is that of its best slide, and the value of the afterstate that
 * a slide leaves is the mean over all the new tiles that may follow.
 *
 * It looks one move further at a time, for as long as the next iteration should fit into `n_nodes`.
 * No clock is involved, so the same evaluator always gets the same values. Returns FALSE if
 * cancelled.
 */
gboolean game_search_run (const GameEvaluator *evaluator,
                          guint n_nodes,
                          GCancellable *cancellable,
                          double values[GAME_N_DIRECTIONS]);
