#include "game-review.h"

#include "game-judgement.h"
#include "game-parallel.h"
#include "game-progress.h"

#include <math.h>

#define MOVES_PER_BATCH 16

/* Scores are added up as whole numbers, so that the order in which they come does not matter. */
#define FULL_SCORE 1000000

/* Directions whose values differ by less than this are as good as each other. */
#define TOLERANCE 1e-6

/* Exact values hold six digits, and a move among the worst must cost a whole point. */
#define EXACT_TOLERANCE 0.005
#define MIN_EXACT_WORST 1

/* This many of the costliest moves are searched more deeply, and the worst come from those. */
#define N_CANDIDATES 20

struct _GameReview
{
  GObject parent_instance;

  GameHistory *history; /* nobody changes it, so all threads may read it */
  GameEffort effort;
  GCancellable *cancellable; /* borrowed while the review runs */
  GCancellable *solving;     /* follows it, but keeps the progress of each endgame to itself */
  gboolean is_exact;

  GMutex mutex;        /* guards the rest */
  GameMoveCost *costs; /* by move */
  guint64 total_score;
  GameMoveCost candidates[N_CANDIDATES]; /* the most costly first */
  guint n_candidates;
  GameReviewSummary summary;
};

G_DEFINE_FINAL_TYPE (GameReview, game_review, G_TYPE_OBJECT)

static gboolean
is_worse (const GameMoveCost *a, const GameMoveCost *b)
{
  return a->cost > b->cost || (a->cost == b->cost && a->move < b->move);
}

/* Keeps the `max_length` most costly moves in order. */
static void
consider (GameMoveCost *list, guint *length, guint max_length, const GameMoveCost *move_cost)
{
  guint place = *length;

  if (move_cost->cost <= 0 || (move_cost->is_exact && move_cost->cost < MIN_EXACT_WORST))
    return;

  for (; place > 0 && is_worse (move_cost, &list[place - 1]); place--)
    if (place < max_length)
      list[place] = list[place - 1];

  if (place < max_length)
    list[place] = *move_cost;

  *length = MIN (*length + 1, max_length);
}

/* This function and the next fill in the basis, the best slide and the estimate, or return FALSE.
 */
static gboolean
solve (GameReview *self, const GameState *state, GameJudgement *judgement)
{
  GameTarget target;
  GameOdds points;

  if (!game_target_find_points (&target, &state->position, state->rules) ||
      !game_odds_compute (&points, &target, &state->position, self->cancellable, NULL))
    return FALSE;

  *judgement = (GameJudgement){ .basis = GAME_BASIS_ODDS, .estimate.is_in_points = TRUE };
  judgement->best = (GameDirection) game_odds_get_best (&points);
  memcpy (judgement->estimate.values, points.values, sizeof points.values);

  return TRUE;
}

static gboolean
judge (GameReview *self, const GameState *state, GameJudgement *judgement)
{
  GameTarget target;
  gboolean may_solve = game_target_find (&target, &state->position, state->rules, NULL) &&
                       target.tile <= GAME_MAX_ROUTINE_TARGET;
  const double *chances = judgement->odds.values;
  GameEstimate *slides = &judgement->estimate;
  double top;

  if (!game_judgement_rank (judgement, &state->position, state->rules, self->effort, may_solve,
                            self->solving))
    return FALSE;

  /* The points to come hang on the target, so a slide gives up the same share of both. */
  top = slides->values[slides->ranking[0]];
  for (GameDirection i = 0; i < GAME_N_DIRECTIONS && judgement->basis == GAME_BASIS_ODDS; i++)
    if (chances[i] >= 0)
      slides->values[i] = top * MIN (chances[i] / chances[judgement->best], 1);

  return TRUE;
}

/* A network errs by about 1% of a value, so an estimate knows of no cost below a mistake's. */
static float
measure_cost (GameReview *self, double played, double best)
{
  double error = self->is_exact ? EXACT_TOLERANCE : GAME_COST_MISTAKE * best;

  return best - played > error ? (float) (best - played) : 0;
}

static void
record_move (GameReview *self, guint move, const GameJudgement *judgement)
{
  const GameEstimate *slides = &judgement->estimate;
  GameDirection played = game_history_get_turn (self->history, move)->direction;
  double best = slides->values[judgement->best];
  double spread = 0;

  self->costs[move] = (GameMoveCost){
    .move = move,
    .played = played,
    .best = judgement->best,
    .is_judged = TRUE,
    .is_in_points = slides->is_in_points != FALSE,
    .is_exact = self->is_exact != FALSE,
    .has_odds = judgement->basis == GAME_BASIS_ODDS,
    .value = (float) best,
    .cost = measure_cost (self, slides->values[played], best),
  };
  self->summary.n_judged++;
  self->summary.weights_error = slides->weights_error;
  consider (self->candidates, &self->n_candidates, N_CANDIDATES, &self->costs[move]);

  for (GameDirection i = 0; i < GAME_N_DIRECTIONS; i++)
    if (slides->values[i] >= 0)
      spread = MAX (spread, best - slides->values[i]);

  if (spread > (self->is_exact ? EXACT_TOLERANCE : TOLERANCE))
    {
      self->summary.n_choices++;
      self->total_score +=
          (guint64) llround (FULL_SCORE * (1 - (best - slides->values[played]) / spread));
      self->summary.accuracy =
          floor (1000.0 * (double) self->total_score / FULL_SCORE / self->summary.n_choices) / 10;
    }
}

static gboolean
judge_batch (guint batch, gpointer data)
{
  GameReview *self = data;
  guint first = batch * MOVES_PER_BATCH, length = self->summary.n_moves;
  GameState state = game_history_get_state_at (self->history, first);

  for (guint move = first; move < MIN (first + MOVES_PER_BATCH, length); move++)
    {
      GameJudgement judgement;

      if (!(self->is_exact ? solve : judge) (self, &state, &judgement))
        return FALSE;

      g_mutex_lock (&self->mutex);
      record_move (self, move, &judgement);

      /* A solve has reported its own progress. */
      if (!self->is_exact)
        game_progress_report (self->cancellable, (double) self->summary.n_judged / length);
      g_mutex_unlock (&self->mutex);

      game_turn_replay (game_history_get_turn (self->history, move), &state);
    }

  return TRUE;
}

/* A move keeps only as much cost as a deeper search finds too. */
static gboolean
check_candidate (guint index, gpointer data)
{
  GameReview *self = data;
  GameMoveCost checked = self->candidates[index];
  GameState state = game_history_get_state_at (self->history, checked.move);
  GameEstimate deeper;

  if (!checked.has_odds)
    {
      game_estimate_compute (&deeper, &state.position, state.rules,
                             MIN (self->effort + 1, GAME_EFFORT_DEEP), NULL);
      game_estimate_prefer_order (&deeper, &state.position);
      checked.cost = MIN (checked.cost, measure_cost (self, deeper.values[checked.played],
                                                      deeper.values[checked.best]));
    }

  g_mutex_lock (&self->mutex);
  self->costs[checked.move] = checked;
  consider (self->summary.worst, &self->summary.n_worst, GAME_MAX_WORST_MOVES, &checked);
  g_mutex_unlock (&self->mutex);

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

static void
pass_on (GCancellable *cancelled, gpointer follower)
{
  g_cancellable_cancel (follower);
}

void
game_review_run (GameReview *self, GCancellable *cancellable)
{
  guint n_batches = (self->summary.n_moves + MOVES_PER_BATCH - 1) / MOVES_PER_BATCH;
  g_autoptr (GCancellable) solving = g_cancellable_new ();
  gulong handler = 0;
  GameJudgement first;

  self->cancellable = cancellable;
  self->solving = solving;
  if (cancellable != NULL)
    handler = g_cancellable_connect (cancellable, G_CALLBACK (pass_on), solving, NULL);

  /* One solve from the start answers for every move. */
  self->is_exact = n_batches > 0 && solve (self, game_history_get_start (self->history), &first);
  game_parallel_run (n_batches, judge_batch, self);
  g_cancellable_disconnect (cancellable, handler);

  /* The check is short, and lets a review that was stopped name its worst moves so far. */
  game_parallel_run (self->n_candidates, check_candidate, self);

  if (self->is_exact)
    game_odds_forget ();
}

static void
run_in_thread (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  /* The task reports a cancellation by itself, and nothing else can fail. */
  game_review_run (self, cancellable);
  g_task_return_boolean (task, TRUE);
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
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  return self->summary;
}

gboolean
game_review_get_cost (GameReview *self, guint move, GameMoveCost *move_cost)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  *move_cost = move < self->summary.n_moves ? self->costs[move] : (GameMoveCost){ 0 };

  return move_cost->is_judged != 0;
}
