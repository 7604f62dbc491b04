#include "game-review.h"

#include "game-parallel.h"
#include "game-progress.h"

#include <math.h>

#define MOVES_PER_BATCH 16

/* Scores are added up as whole numbers, so that the order in which they come does not matter. */
#define FULL_SCORE 1000000

/* Directions whose values differ by less than this are as good as each other. */
#define TOLERANCE 1e-6

struct _GameReview
{
  GObject parent_instance;

  GameHistory *history; /* nobody changes it, so all threads may read it */
  GameEffort effort;
  GCancellable *cancellable; /* borrowed while the review runs */

  GMutex mutex;        /* guards the rest */
  GameMoveCost *costs; /* by move */
  guint64 total_score;
  GameReviewSummary summary;
};

G_DEFINE_FINAL_TYPE (GameReview, game_review, G_TYPE_OBJECT)

static gboolean
is_worse (const GameMoveCost *a, const GameMoveCost *b)
{
  return a->cost > b->cost || (a->cost == b->cost && a->move < b->move);
}

static void
consider_for_worst (GameReviewSummary *summary, const GameMoveCost *move_cost)
{
  guint place = summary->n_worst;

  for (; place > 0 && is_worse (move_cost, &summary->worst[place - 1]); place--)
    if (place < GAME_MAX_WORST_MOVES)
      summary->worst[place] = summary->worst[place - 1];

  if (place < GAME_MAX_WORST_MOVES)
    summary->worst[place] = *move_cost;

  summary->n_worst = MIN (summary->n_worst + 1, GAME_MAX_WORST_MOVES);
}

static void
record_move (GameReview *self, const GameState *before, const GameEstimate *estimate)
{
  guint move = before->moves;
  GameDirection played = game_history_get_turn (self->history, move)->direction;
  double best = estimate->values[estimate->ranking[0]];
  double spread = best - estimate->values[estimate->ranking[estimate->n_legal - 1]];
  double cost = best - estimate->values[played];

  self->costs[move] = (GameMoveCost){
    .move = move,
    .played = played,
    .value = (float) best,
    .cost = cost > GAME_COST_NOTICEABLE * best ? (float) cost : 0,
    .outlook = (float) (estimate->is_in_points ? (double) before->score + best : best),
    .best = estimate->ranking[0],
    .is_in_points = estimate->is_in_points != FALSE,
    .is_judged = TRUE,
  };
  self->summary.n_judged++;
  self->summary.weights_error = estimate->weights_error;

  if (spread > TOLERANCE)
    {
      self->summary.n_choices++;
      self->total_score += (guint64) llround (FULL_SCORE * (1 - cost / spread));
      self->summary.accuracy =
          floor (1000.0 * (double) self->total_score / FULL_SCORE / self->summary.n_choices) / 10;
    }

  if (self->costs[move].cost > 0)
    consider_for_worst (&self->summary, &self->costs[move]);
}

static gboolean
judge_batch (guint batch, gpointer data)
{
  GameReview *self = data;
  guint first = batch * MOVES_PER_BATCH, length = self->summary.n_moves;
  GameState state = game_history_get_state_at (self->history, first);

  for (guint move = first; move < MIN (first + MOVES_PER_BATCH, length); move++)
    {
      GameEstimate estimate;

      if (!game_estimate_compute (&estimate, &state.position, state.rules, self->effort,
                                  self->cancellable))
        return FALSE;

      game_estimate_prefer_order (&estimate, &state.position);

      g_mutex_lock (&self->mutex);
      record_move (self, &state, &estimate);
      game_progress_report (self->cancellable, (double) self->summary.n_judged / length);
      g_mutex_unlock (&self->mutex);

      game_turn_replay (game_history_get_turn (self->history, move), &state);
    }

  return TRUE;
}

static void
game_review_finalize (GObject *object)
{
  GameReview *self = GAME_REVIEW (object);

  game_history_unref (self->history);
  g_mutex_clear (&self->mutex);
  g_free (self->costs);

  G_OBJECT_CLASS (game_review_parent_class)->finalize (object);
}

static void
game_review_class_init (GameReviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = game_review_finalize;
}

static void
game_review_init (GameReview *self)
{
  g_mutex_init (&self->mutex);
}

GameReview *
game_review_new (const GameHistory *history, GameEffort effort)
{
  GameReview *self = g_object_new (GAME_TYPE_REVIEW, NULL);

  self->history = game_history_copy (history);
  self->effort = effort;
  self->summary.n_moves = game_history_get_length (history);
  self->costs = g_new0 (GameMoveCost, self->summary.n_moves);

  return self;
}

gboolean
game_review_run (GameReview *self, GCancellable *cancellable, GError **error)
{
  self->cancellable = cancellable;
  game_parallel_run ((self->summary.n_moves + MOVES_PER_BATCH - 1) / MOVES_PER_BATCH, judge_batch,
                     self);

  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

static void
run_in_thread (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  /* The task reports a cancellation by itself, and nothing else can fail. */
  g_task_return_boolean (task, game_review_run (self, cancellable, NULL));
}

void
game_review_run_async (GameReview *self,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, data);

  g_task_run_in_thread (task, run_in_thread);
}

gboolean
game_review_run_finish (GameReview *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

GameReviewSummary
game_review_get_summary (GameReview *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  return self->summary;
}

gboolean
game_review_get_cost (GameReview *self, guint move, GameMoveCost *move_cost)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  *move_cost = move < self->summary.n_moves ? self->costs[move] : (GameMoveCost){ 0 };

  return move_cost->is_judged;
}
