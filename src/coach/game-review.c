#include "game-review.h"

#include "game-progress.h"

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

struct _GameReview
{
  GObject parent_instance;

  GameHistory *history; /* nobody changes it, so all threads may read it */
  GameEffort effort;
  GCancellable *cancellable; /* borrowed while the review runs */

  GMutex mutex; /* guards the rest */
  guint next_move;
  Record *records;
  guint64 total_score;
  GameReviewSummary summary;
};

G_DEFINE_FINAL_TYPE (GameReview, game_review, G_TYPE_OBJECT)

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
consider_for_worst (GameReviewSummary *summary, const GameVerdict *verdict)
{
  guint place = summary->n_worst;

  for (; place > 0 && is_worse (verdict, &summary->worst[place - 1]); place--)
    if (place < GAME_MAX_WORST_MOVES)
      summary->worst[place] = summary->worst[place - 1];

  if (place < GAME_MAX_WORST_MOVES)
    summary->worst[place] = *verdict;

  summary->n_worst = MIN (summary->n_worst + 1, GAME_MAX_WORST_MOVES);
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
  self->summary.n_judged++;
  self->summary.weights_error = advice->weights_error;

  if (spread > TOLERANCE)
    {
      self->summary.n_choices++;
      self->total_score += (guint64) llround (FULL_SCORE * (1 - cost / spread));
    }

  verdict = get_verdict (self, move);
  if (cost > 0)
    consider_for_worst (&self->summary, &verdict);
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
      game_progress_report (self->cancellable, (double) self->summary.n_judged / length);
      g_mutex_unlock (&self->mutex);

      game_turn_replay (game_history_get_turn (self->history, move), &state);
    }

  return first < length;
}

static gpointer
judge_all_batches (gpointer self)
{
  while (judge_batch (self))
    continue;

  return NULL;
}

static void
game_review_finalize (GObject *object)
{
  GameReview *self = GAME_REVIEW (object);

  game_history_unref (self->history);
  g_mutex_clear (&self->mutex);
  g_free (self->records);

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
  self->records = g_new0 (Record, self->summary.n_moves);

  return self;
}

gboolean
game_review_run (GameReview *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();

  self->cancellable = cancellable;

  while (threads->len < g_get_num_processors ())
    g_ptr_array_add (threads, g_thread_new ("review", judge_all_batches, self));

  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);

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
  GameReviewSummary summary;

  g_mutex_lock (&self->mutex);
  summary = self->summary;
  summary.accuracy =
      floor (1000.0 * (double) self->total_score / FULL_SCORE / MAX (summary.n_choices, 1)) / 10;
  g_mutex_unlock (&self->mutex);

  return summary;
}

gboolean
game_review_get_verdict (GameReview *self, guint move, GameVerdict *verdict)
{
  gboolean is_judged;

  g_mutex_lock (&self->mutex);
  is_judged = move < self->summary.n_moves && self->records[move].is_judged;
  if (is_judged)
    *verdict = get_verdict (self, move);
  g_mutex_unlock (&self->mutex);

  return is_judged;
}
