#include "game-review.h"

#include <math.h>

#define MOVES_PER_BATCH 16

/* Scores are added up as whole numbers, so that the order in which they come does not matter. */
#define FULL_SCORE 1000000

/* Directions whose values differ by less than this are as good as each other. */
#define TOLERANCE 1e-6

/* A verdict as it is kept for each of up to ten million moves. */
typedef struct
{
  float value;
  float cost;
  float outlook;
  guint8 best;
  guint8 is_in_points;
  guint8 is_judged;
} Record;

/* The threads hold references, so that nobody has to wait for one that is still loading weights. */
struct _GameReview
{
  GameHistory *history; /* nobody changes it, so all threads may read it */
  GameEffort effort;
  GCancellable *cancellable;

  GMutex mutex; /* guards the rest */
  GCond worker_ended;
  guint n_workers;
  guint next_move;
  Record *records;
  guint64 total_score;
  GameReviewSummary findings;
};

static GameVerdict
get_verdict (const GameReview *self, guint move)
{
  const Record *record = &self->records[move];

  return (GameVerdict){
    .move = move,
    .played = game_history_get_turn (self->history, move)->direction,
    .best = record->best,
    .is_in_points = record->is_in_points,
    .value = record->value,
    .cost = record->cost,
    .outlook = record->outlook,
  };
}

static gboolean
is_worse (const GameVerdict *a, const GameVerdict *b)
{
  return a->cost > b->cost || (a->cost == b->cost && a->move < b->move);
}

static void
consider_for_worst (GameReviewSummary *findings, const GameVerdict *verdict)
{
  guint place = findings->n_worst;

  for (; place > 0 && is_worse (verdict, &findings->worst[place - 1]); place--)
    if (place < GAME_MAX_WORST_MOVES)
      findings->worst[place] = findings->worst[place - 1];

  if (place < GAME_MAX_WORST_MOVES)
    findings->worst[place] = *verdict;

  findings->n_worst = MIN (findings->n_worst + 1, GAME_MAX_WORST_MOVES);
}

static void
record_move (GameReview *self, const GameState *before, const GameAdvice *advice)
{
  guint move = before->moves;
  double best = advice->values[advice->ranking[0]];
  double spread = best - advice->values[advice->ranking[advice->n_legal - 1]];
  double cost = best - advice->values[game_history_get_turn (self->history, move)->direction];
  GameVerdict verdict;

  if (cost <= TOLERANCE)
    cost = 0;

  self->records[move] = (Record){
    .value = (float) best,
    .cost = (float) cost,
    .outlook = (float) (advice->is_in_points ? (double) before->score + best : best),
    .best = (guint8) advice->ranking[0],
    .is_in_points = (guint8) advice->is_in_points,
    .is_judged = TRUE,
  };
  self->findings.n_judged++;
  self->findings.weights_error = advice->weights_error;

  if (spread > TOLERANCE)
    {
      self->findings.n_choices++;
      self->total_score += (guint64) llround (FULL_SCORE * (1 - cost / spread));
    }

  verdict = get_verdict (self, move);
  if (cost > 0)
    consider_for_worst (&self->findings, &verdict);
}

/* Returns whether there may be more to do. */
static gboolean
judge_batch (GameReview *self)
{
  guint length = game_history_get_length (self->history);
  GameState state;
  guint first;

  g_mutex_lock (&self->mutex);
  first = self->next_move;
  self->next_move = MIN (first + MOVES_PER_BATCH, length);
  g_mutex_unlock (&self->mutex);

  state = game_history_get_state_at (self->history, first);

  for (guint move = first; move < MIN (first + MOVES_PER_BATCH, length); move++)
    {
      GameAdvice advice;

      if (!game_advice_compute (&advice, &state.position, state.rules, self->effort,
                                self->cancellable))
        return FALSE;

      g_mutex_lock (&self->mutex);
      record_move (self, &state, &advice);
      g_mutex_unlock (&self->mutex);

      game_turn_replay (game_history_get_turn (self->history, move), &state);
    }

  return first < length;
}

static void
clear (gpointer data)
{
  GameReview *self = data;

  game_history_unref (self->history);
  g_object_unref (self->cancellable);
  g_mutex_clear (&self->mutex);
  g_cond_clear (&self->worker_ended);
  g_free (self->records);
}

static gpointer
work (gpointer data)
{
  GameReview *self = data;

  while (judge_batch (self))
    continue;

  g_mutex_lock (&self->mutex);
  self->n_workers--;
  g_cond_signal (&self->worker_ended);
  g_mutex_unlock (&self->mutex);

  g_atomic_rc_box_release_full (self, clear);

  return NULL;
}

GameReview *
game_review_new (const GameHistory *history, GameEffort effort)
{
  GameReview *self = g_atomic_rc_box_new0 (GameReview);
  guint n_workers = g_get_num_processors ();

  self->history = game_history_copy (history);
  self->effort = effort;
  self->cancellable = g_cancellable_new ();
  self->findings.n_moves = game_history_get_length (history);
  self->records = g_new0 (Record, self->findings.n_moves);
  self->n_workers = n_workers;
  g_mutex_init (&self->mutex);
  g_cond_init (&self->worker_ended);

  for (guint i = 0; i < n_workers; i++)
    g_thread_unref (g_thread_new ("review", work, g_atomic_rc_box_acquire (self)));

  return self;
}

void
game_review_free (GameReview *self)
{
  game_review_cancel (self);
  g_atomic_rc_box_release_full (self, clear);
}

void
game_review_cancel (GameReview *self)
{
  g_cancellable_cancel (self->cancellable);
}

void
game_review_wait (GameReview *self)
{
  g_mutex_lock (&self->mutex);
  while (self->n_workers > 0)
    g_cond_wait (&self->worker_ended, &self->mutex);
  g_mutex_unlock (&self->mutex);
}

GameReviewSummary
game_review_get_summary (GameReview *self)
{
  GameReviewSummary findings;

  g_mutex_lock (&self->mutex);
  findings = self->findings;
  findings.accuracy =
      floor (1000.0 * (double) self->total_score / FULL_SCORE / MAX (findings.n_choices, 1)) / 10;
  g_mutex_unlock (&self->mutex);

  return findings;
}

gboolean
game_review_get_verdict (GameReview *self, guint move, GameVerdict *verdict)
{
  gboolean is_judged;

  g_mutex_lock (&self->mutex);
  is_judged = move < self->findings.n_moves && self->records[move].is_judged;
  if (is_judged)
    *verdict = get_verdict (self, move);
  g_mutex_unlock (&self->mutex);

  return is_judged;
}
