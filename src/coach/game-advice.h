#pragma once

#include "game-direction.h"
#include "game-rules.h"

#include <gio/gio.h>

/* How hard the coach thinks: about 0.05 ms, 1 ms and 20 ms a move. */
typedef enum
{
  GAME_EFFORT_QUICK,
  GAME_EFFORT_NORMAL,
  GAME_EFFORT_DEEP,
} GameEffort;

/* How bad it is to play another direction than the best. */
typedef enum
{
  GAME_GRADE_SLIP,
  GAME_GRADE_MISTAKE,
  GAME_GRADE_BLUNDER,
} GameGrade;

/* What the coach makes of a position. It owns no memory: copy it by assignment. */
typedef struct
{
  guint n_legal;
  GameDirection ranking[GAME_N_DIRECTIONS]; /* the legal directions, the best first */
  double values[GAME_N_DIRECTIONS];         /* by direction; only those of legal ones count */

  /* Whether the values are the points still to come with good play. Otherwise they are ratings,
   * from 0 for a certain loss to 100. */
  gboolean is_in_points;

  const GError *weights_error; /* why the weights could not be used, or NULL; it is never freed */
} GameAdvice;

gboolean game_effort_from_name (const char *name, GameEffort *effort);

/* `cost` is how much less than `best_value` the direction is worth. */
GameGrade game_grade_from_cost (double cost, double best_value);

/* The coach gets a position and no game, so it cannot know the tiles to come. The same arguments
 * always give the same advice, on any thread. Returns FALSE if cancelled. */
gboolean game_advice_compute (GameAdvice *self,
                              const GamePosition *position,
                              GameRules rules,
                              GameEffort effort,
                              GCancellable *cancellable);

/* The same on a worker thread, with a copy of the position. Once the cancellable is cancelled,
 * finishing returns FALSE, even if the search had already ended. */
void game_advice_compute_async (const GamePosition *position,
                                GameRules rules,
                                GameEffort effort,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer data);
gboolean game_advice_compute_finish (GameAdvice *self, GAsyncResult *result);
