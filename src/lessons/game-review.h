#pragma once

#include "game-estimate.h"
#include "game-history.h"

#define GAME_MAX_WORST_MOVES 5

/* What one move cost. Its values are in points or are ratings, as in GameEstimate. */
typedef struct
{
  guint move; /* the number of moves before it */
  GameDirection played;
  GameDirection best;
  guint is_judged : 1; /* bits, since a game may have ten million moves */
  guint is_in_points : 1;
  guint is_exact : 1; /* as it is in Classic on nine cells or fewer */
  guint has_odds : 1; /* whether the slides were compared by exact values */
  float value;        /* of the best direction */
  float cost;         /* how much less the one played was worth; 0 if an estimate cannot tell */
} GameMoveCost;

/* What a review has found so far. */
typedef struct
{
  guint n_moves;
  guint n_judged;
  guint n_choices; /* moves for which it mattered which direction was played */

  /* From 0 to 100 and rounded down to a tenth, if there were choices. Each scores 100 for the best
   * direction, 0 for the worst, and in proportion to its value for one in between. */
  double accuracy;

  guint n_worst;
  GameMoveCost worst[GAME_MAX_WORST_MOVES]; /* once it has ended; the most costly first */

  const GError *weights_error; /* as in GameEstimate */
} GameReviewSummary;

#define GAME_TYPE_REVIEW (game_review_get_type ())

/* Judges every move of a game, on all cores. The results do not depend on the number of threads,
 * and any thread may read them while the review runs. */
G_DECLARE_FINAL_TYPE (GameReview, game_review, GAME, REVIEW, GObject)

/* Keeps a copy of the history. */
GameReview *game_review_new (const GameHistory *history, GameEffort effort);

/* Run a review once. If it is cancelled, the costs so far remain. Pass a GameProgress as the
 * cancellable to follow it. */
void game_review_run (GameReview *self, GCancellable *cancellable);
void game_review_run_async (GameReview *self,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer data);
gboolean game_review_run_finish (GameReview *self, GAsyncResult *result, GError **error);

GameReviewSummary game_review_get_summary (GameReview *self);

/* Returns FALSE if that move has not been judged, or if there is none. */
gboolean game_review_get_cost (GameReview *self, guint move, GameMoveCost *cost);
