#pragma once

#include "game-advice.h"
#include "game-history.h"

#define GAME_MAX_WORST_MOVES 5

/* What the coach makes of one move. Its values are in points or are ratings, as in GameAdvice. */
typedef struct
{
  guint move; /* the number of moves before it */
  GameDirection played;
  GameDirection best;
  gboolean is_in_points;
  float value;   /* of the best direction */
  float cost;    /* how much less the one played was worth */
  float outlook; /* that value, with the score so far if it is in points */
} GameVerdict;

/* The findings so far. */
typedef struct
{
  guint n_moves;
  guint n_judged;
  guint n_choices; /* moves for which it mattered which direction was played */

  /* From 0 to 100 and rounded down to a tenth, if there were choices. Each scores 100 for the best
   * direction, 0 for the worst, and in proportion to its value for one in between. */
  double accuracy;

  guint n_worst;
  GameVerdict worst[GAME_MAX_WORST_MOVES]; /* the most costly first */

  const GError *weights_error; /* as in GameAdvice */
} GameReviewSummary;

/* Judges every move of a game, in the background and on all cores. Its results do not depend on
 * the number of threads. All functions are for the thread that made it. */
typedef struct _GameReview GameReview;

/* Starts at once, on a copy of the history. */
GameReview *game_review_new (const GameHistory *history, GameEffort effort);

/* Cancels it too, and does not wait. */
void game_review_free (GameReview *self);

/* What has been found by then remains. */
void game_review_cancel (GameReview *self);

/* Returns when every move is judged, or when the review has stopped. */
void game_review_wait (GameReview *self);

GameReviewSummary game_review_get_summary (GameReview *self);

/* Returns FALSE if that move has not been judged, or if there is none. */
gboolean game_review_get_verdict (GameReview *self, guint move, GameVerdict *verdict);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GameReview, game_review_free)
