#pragma once

#include "game-direction.h"
#include "game-target.h"

#include <gio/gio.h>

/* The exact value of every afterstate, the board that a slide leaves, that can follow one position.
 * It never changes, so any thread may read it. game-odds.h is the way in.
 *
 * A slide keeps the sum of the tiles, and a new tile adds 2 or 4. So the boards fall into layers by
 * their sum, and each layer depends on the next two alone. A pass forward lists the layers, and a
 * pass backward values them. The three layers in use fit the processor's cache, and all cores
 * share the work on each. */
typedef struct _GameSolution GameSolution;

/* Fails if it is cancelled, or needs more than `max_bytes`. */
GameSolution *game_solution_new (const GameTarget *target,
                                 const GamePosition *position,
                                 gsize max_bytes,
                                 GCancellable *cancellable,
                                 GError **error);
void game_solution_free (GameSolution *self);

/* In bytes. */
gsize game_solution_get_size (const GameSolution *self);

/* Gives the values as GameOdds has them. Returns FALSE for another target, or for a position that
 * cannot follow the one that was solved. */
gboolean game_solution_look_up (const GameSolution *self,
                                const GameTarget *target,
                                const GamePosition *position,
                                double values[GAME_N_DIRECTIONS]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GameSolution, game_solution_free)
