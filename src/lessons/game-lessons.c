#include "game-lessons.h"

#include "game-advice.h"
#include "game-packed-planner.h"

#include <stdlib.h>

/* Play-outs are too slow to try on every move. So the engine names the moves that cost it the most,
 * rounds of more and more play-outs thin these out, and fresh play-outs confirm the few that
 * remain, since the winners of the rounds were partly lucky. */

/* The share of the engine's value that a move must cost to be a lesson. */
#define MIN_COST 0.005

/* A lesson adds this many points of risk to a position that was not all but lost already. */
#define MIN_RISE 18
#define MAX_RISK_BETTER 60

/* A lost game without such a move still has something to teach if its gravest adds this much. */
#define MIN_RISE_OF_ONLY_LESSON 9

/* A game was never at risk if no sample reaches this. */
#define NOTABLE_RISK 5

/* A new tile was bad luck if it added this much risk within the last moves of the game. */
#define UNLUCKY_RISE 25
#define N_LAST_MOVES 40

#define MOVES_PER_BATCH 64
#define N_ROUNDS 3
#define N_CONFIRMED 8
#define N_TRIES_PER_EPISODE 3
#define PLAYOUTS_PER_SAMPLE 128

static const struct
{
  guint n_candidates;
  guint n_playouts;
} rounds[N_ROUNDS] = { { 128, 32 }, { 64, 80 }, { 24, 200 } };

/* The stages of a study, which count alike for its progress: the engine's, the rounds, confirming,
 * sampling the risk, and looking at the last moves. */
#define N_STAGES (N_ROUNDS + 4)

typedef struct
{
  guint move;
  GameDirection best; /* according to the engine */
  double cost;
  int extra_losses; /* of the move played over the best, in the rounds so far */
} Candidate;

typedef struct _Study Study;

/* Does one of the jobs of a stage. Each job writes to a place of its own, and draws its own random
 * numbers, so neither their order nor their thread matters. */
typedef void (*JobFunc) (Study *self, guint index);

struct _Study
{
  const GameHistory *history;
  GameReport *report;
  GCancellable *cancellable;
  GameProgressFunc progress;
  gpointer progress_data;
  guint n_threads;

  guint stage;
  JobFunc job;
  GAsyncQueue *finished_jobs;

  GMutex mutex; /* guards the candidates and the weights' error during the engine's stage */
  GArray *candidates;
  GArray *finalists; /* the candidates after the last round, before each episode kept one */
  guint n_playouts;  /* of the current round */
  GameLesson confirmed[N_CONFIRMED];
  GameRiskSample last_moves[N_LAST_MOVES];
};

/* A pool takes no NULL, so jobs are numbered from 1 there. */
static void
run_job (gpointer number, gpointer data)
{
  Study *self = data;

  if (!g_cancellable_is_cancelled (self->cancellable))
    self->job (self, GPOINTER_TO_UINT (number) - 1);

  g_async_queue_push (self->finished_jobs, number);
}

static void
run_stage (Study *self, JobFunc job, guint n_jobs)
{
  GThreadPool *pool = g_thread_pool_new (run_job, self, (int) self->n_threads, FALSE, NULL);

  self->job = job;

  for (guint i = 1; i <= n_jobs; i++)
    g_thread_pool_push (pool, GUINT_TO_POINTER (i), NULL);

  for (guint i = 0; i < n_jobs; i++)
    {
      g_async_queue_pop (self->finished_jobs);

      if (self->progress != NULL && !g_cancellable_is_cancelled (self->cancellable))
        self->progress ((self->stage + (double) i / n_jobs) / N_STAGES, self->progress_data);
    }

  g_thread_pool_free (pool, FALSE, TRUE);
  self->stage++;
}

static GameDirection
get_played (const Study *self, guint move)
{
  return game_history_get_turn (self->history, move)->direction;
}

static Candidate *
get_candidate (const Study *self, guint index)
{
  return &g_array_index (self->candidates, Candidate, index);
}

static int
compare_candidates (gconstpointer first, gconstpointer second)
{
  const Candidate *a = first, *b = second;

  if (a->extra_losses != b->extra_losses)
    return b->extra_losses - a->extra_losses;
  if (a->cost != b->cost)
    return a->cost > b->cost ? -1 : 1;

  return (int) a->move - (int) b->move;
}

static void
keep_best_candidates (Study *self, guint n_candidates)
{
  g_array_sort (self->candidates, compare_candidates);
  g_array_set_size (self->candidates, MIN (self->candidates->len, n_candidates));
}

static void
ask_engine_about_move (Study *self, const GameState *state)
{
  Candidate candidate = { .move = state->moves };
  GameAdvice advice;
  double best_value;

  if (game_risk_is_ruled_out (&state->position) ||
      !game_advice_compute (&advice, &state->position, state->rules, GAME_EFFORT_QUICK,
                            self->cancellable))
    return;

  candidate.best = advice.ranking[0];
  best_value = advice.values[candidate.best];
  if (best_value > 0)
    candidate.cost = 1 - advice.values[get_played (self, state->moves)] / best_value;

  g_mutex_lock (&self->mutex);
  if (advice.weights_error != NULL)
    self->report->weights_error = advice.weights_error;
  if (candidate.cost >= MIN_COST)
    g_array_append_val (self->candidates, candidate);
  g_mutex_unlock (&self->mutex);
}

static void
ask_engine_about_batch (Study *self, guint batch)
{
  GameState state = game_history_get_state_at (self->history, batch * MOVES_PER_BATCH);
  guint end = MIN (state.moves + MOVES_PER_BATCH, self->report->n_moves);

  while (state.moves < end)
    {
      ask_engine_about_move (self, &state);
      game_turn_replay (game_history_get_turn (self->history, state.moves), &state);
    }
}

static int
count_losses (const Study *self, guint move, GameDirection direction, guint n_playouts)
{
  GameState state = game_history_get_state_at (self->history, move);
  GameRandom random = game_random_for_turn (self->stage, move);

  return (int) game_risk_count_losses (&state.position, state.rules, direction, n_playouts, &random,
                                       self->cancellable);
}

static void
screen_candidate (Study *self, guint index)
{
  Candidate *candidate = get_candidate (self, index);
  guint move = candidate->move;
  int n_losses = count_losses (self, move, get_played (self, move), self->n_playouts);

  /* A move that loses no play-out is no lesson, whatever the other does. */
  if (n_losses > 0)
    candidate->extra_losses +=
        n_losses - count_losses (self, move, candidate->best, self->n_playouts);
}

/* Moves this close belong to one episode, which gets one lesson. */
static gboolean
is_same_episode (const Study *self, guint a, guint b)
{
  return MAX (a, b) - MIN (a, b) <= CLAMP (self->report->horizon / 4, 2, 10);
}

static void
keep_best_of_each_episode (Study *self)
{
  g_array_sort (self->candidates, compare_candidates);
  g_array_append_vals (self->finalists, self->candidates->data, self->candidates->len);

  for (guint i = 0; i < self->candidates->len; i++)
    for (guint j = self->candidates->len - 1; j > i; j--)
      if (is_same_episode (self, get_candidate (self, i)->move, get_candidate (self, j)->move))
        g_array_remove_index (self->candidates, j);
}

static gboolean
confirm_move (const Study *self, guint move, GameLesson *lesson)
{
  GameState state = game_history_get_state_at (self->history, move);
  GameAdvice advice;
  GameRisks risks;

  if (!game_risks_compute (&risks, &state.position, state.rules, self->cancellable) ||
      !game_lesson_init (lesson, &risks, get_played (self, move)) ||
      !game_advice_compute (&advice, &state.position, state.rules, GAME_EFFORT_NORMAL,
                            self->cancellable))
    return FALSE;

  /* A strong player sees further than the planners, so the engine has to agree with them. */
  lesson->move = move;
  return advice.values[lesson->played] < (1 - MIN_COST) * advice.values[lesson->better];
}

/* If an episode's gravest move is no lesson after all, the next may be. Where there is none, both
 * risks stay at 0. */
static void
confirm_episode (Study *self, guint index)
{
  const Candidate *gravest = get_candidate (self, index);
  guint n_tries = 0;
  GameLesson lesson;

  for (guint i = 0; i < self->finalists->len && n_tries < N_TRIES_PER_EPISODE; i++)
    {
      const Candidate *candidate = &g_array_index (self->finalists, Candidate, i);

      if (candidate->extra_losses <= 0 || compare_candidates (candidate, gravest) < 0 ||
          !is_same_episode (self, candidate->move, gravest->move))
        continue;

      n_tries++;
      if (confirm_move (self, candidate->move, &lesson))
        {
          self->confirmed[index] = lesson;
          return;
        }
    }
}

static int
get_rise (const GameLesson *lesson)
{
  return (int) lesson->risk_played - (int) lesson->risk_better;
}

static int
compare_lessons (const void *first, const void *second)
{
  const GameLesson *a = first, *b = second;

  return get_rise (a) != get_rise (b) ? get_rise (b) - get_rise (a) : (int) a->move - (int) b->move;
}

static gboolean
has_lesson_near (const Study *self, guint move)
{
  for (guint i = 0; i < self->report->n_lessons; i++)
    if (is_same_episode (self, self->report->lessons[i].move, move))
      return TRUE;

  return FALSE;
}

static void
find_lessons (Study *self, gboolean is_lost)
{
  GameReport *report = self->report;

  /* Play-outs are much slower on large boards, so half as many moves are tried there. */
  gboolean is_small =
      game_packed_planner_accepts (&game_history_get_start (self->history)->position);

  run_stage (self, ask_engine_about_batch,
             (report->n_moves + MOVES_PER_BATCH - 1) / MOVES_PER_BATCH);

  for (gsize i = 0; i < N_ROUNDS; i++)
    {
      keep_best_candidates (self, rounds[i].n_candidates / (is_small ? 1 : 2));
      self->n_playouts = rounds[i].n_playouts;
      run_stage (self, screen_candidate, self->candidates->len);
    }

  keep_best_of_each_episode (self);
  keep_best_candidates (self, N_CONFIRMED);
  run_stage (self, confirm_episode, self->candidates->len);
  qsort (self->confirmed, N_CONFIRMED, sizeof (GameLesson), compare_lessons);

  for (guint i = 0; i < N_CONFIRMED && report->n_lessons < GAME_MAX_LESSONS; i++)
    if (get_rise (&self->confirmed[i]) >= MIN_RISE &&
        self->confirmed[i].risk_better <= MAX_RISK_BETTER &&
        !has_lesson_near (self, self->confirmed[i].move))
      report->lessons[report->n_lessons++] = self->confirmed[i];

  if (is_lost && report->n_lessons == 0 &&
      get_rise (&self->confirmed[0]) >= MIN_RISE_OF_ONLY_LESSON)
    report->lessons[report->n_lessons++] = self->confirmed[0];
}

static void
measure (const Study *self, GameRiskSample *sample)
{
  int n_losses =
      count_losses (self, sample->move, get_played (self, sample->move), PLAYOUTS_PER_SAMPLE);

  sample->percent = (guint) (100 * n_losses + PLAYOUTS_PER_SAMPLE / 2) / PLAYOUTS_PER_SAMPLE;
}

static void
measure_sample (Study *self, guint index)
{
  measure (self, &self->report->samples[index]);
}

static void
measure_last_move (Study *self, guint index)
{
  self->last_moves[index].move = self->report->n_moves - 1 - index;
  measure (self, &self->last_moves[index]);
}

static int
compare_samples (const void *first, const void *second)
{
  const GameRiskSample *a = first, *b = second;

  return (int) a->move - (int) b->move;
}

static void
sample_risk (Study *self)
{
  GameReport *report = self->report;
  guint n_spaced = MIN (report->n_moves, GAME_MAX_RISK_SAMPLES - GAME_MAX_LESSONS);

  for (guint i = 0; i < n_spaced; i++)
    report->samples[i].move = i * (report->n_moves - 1) / MAX (n_spaced - 1, 1);

  report->n_samples = n_spaced;
  run_stage (self, measure_sample, n_spaced);

  /* A chart must agree with the figures that the lessons state. */
  for (guint i = 0; i < report->n_lessons; i++)
    {
      GameRiskSample sample = { report->lessons[i].move, report->lessons[i].risk_played };
      GameRiskSample *place =
          bsearch (&sample, report->samples, n_spaced, sizeof sample, compare_samples);

      *(place != NULL ? place : &report->samples[report->n_samples++]) = sample;
    }

  qsort (report->samples, report->n_samples, sizeof (GameRiskSample), compare_samples);
}

/* Whether the new tiles of this move made the risk leap, even with the safest answer to them. */
static gboolean
is_unlucky (const Study *self, const GameRiskSample *sample)
{
  GameState next = game_history_get_state_at (self->history, sample->move + 1);
  GameRisks risks;

  /* On a stuck board every direction is blocked, so the first has a risk of 100 too. */
  return game_risks_compute (&risks, &next.position, next.rules, self->cancellable) &&
         risks.percent[risks.ranking[0]] >= sample->percent + UNLUCKY_RISE;
}

static GameStory
explain_loss (Study *self)
{
  guint n_moves = MIN (self->report->n_moves, N_LAST_MOVES);
  int next_risk = 100, greatest_rise = G_MININT;
  const GameRiskSample *before_leap = self->last_moves;

  run_stage (self, measure_last_move, n_moves);

  /* These go backward from the end of the game. */
  for (const GameRiskSample *sample = self->last_moves; sample < self->last_moves + n_moves;
       sample++)
    {
      if (next_risk - (int) sample->percent > greatest_rise)
        {
          greatest_rise = next_risk - (int) sample->percent;
          before_leap = sample;
        }

      next_risk = (int) sample->percent;
    }

  if (!is_unlucky (self, before_leap))
    return GAME_STORY_FILLED_SLOWLY;

  self->report->turning_move = before_leap->move;

  return GAME_STORY_BAD_LUCK;
}

static GameStory
choose_story (Study *self, gboolean is_won, gboolean is_lost)
{
  const GameReport *report = self->report;

  if (report->n_moves == 0)
    return GAME_STORY_NO_MOVES;
  if (report->n_lessons > 0 && is_won)
    return GAME_STORY_WON;
  if (report->n_lessons > 0)
    return is_lost ? GAME_STORY_LOST_BY_LESSONS : GAME_STORY_STILL_GOING;
  if (is_lost)
    return explain_loss (self);

  for (guint i = 0; i < report->n_samples; i++)
    if (report->samples[i].percent >= NOTABLE_RISK)
      return GAME_STORY_WELL_PLAYED;

  return GAME_STORY_NEVER_AT_RISK;
}

static GameReasonKind
choose_habit (const GameReport *report)
{
  GameReasonKind habit = GAME_REASON_OTHER;
  int rises[GAME_N_REASONS] = { 0 };

  for (guint i = 0; i < report->n_lessons; i++)
    {
      GameReasonKind kind = report->lessons[i].reason.kind;

      if (kind != GAME_REASON_OTHER)
        rises[kind] += get_rise (&report->lessons[i]);
      if (rises[kind] > rises[habit])
        habit = kind;
    }

  return habit;
}

gboolean
game_report_compute (GameReport *self,
                     const GameHistory *history,
                     guint n_threads,
                     GameProgressFunc progress,
                     gpointer progress_data,
                     GCancellable *cancellable)
{
  GameState end = game_history_get_state_at (history, game_history_get_length (history));
  gboolean is_won = end.winning_move != 0;
  gboolean is_lost = !is_won && game_position_is_stuck (&end.position);
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  g_autoptr (GArray) finalists = g_array_new (FALSE, FALSE, sizeof (Candidate));
  g_autoptr (GAsyncQueue) finished_jobs = g_async_queue_new ();
  Study study = {
    .history = history,
    .report = self,
    .cancellable = cancellable,
    .progress = progress,
    .progress_data = progress_data,
    .n_threads = n_threads > 0 ? n_threads : g_get_num_processors (),
    .finished_jobs = finished_jobs,
    .candidates = candidates,
    .finalists = finalists,
  };

  *self = (GameReport){ end.moves, game_risk_get_horizon (end.position.size, end.rules) };

  g_mutex_init (&study.mutex);
  find_lessons (&study, is_lost);
  g_mutex_clear (&study.mutex);

  sample_risk (&study);
  self->turning_move = self->lessons[0].move;
  self->story = choose_story (&study, is_won, is_lost);
  self->habit = choose_habit (self);

  if (g_cancellable_is_cancelled (cancellable))
    return FALSE;

  if (progress != NULL)
    progress (1, progress_data);

  return TRUE;
}

gboolean
game_lesson_init (GameLesson *self, const GameRisks *risks, GameDirection played)
{
  GameSlide slide;

  if (!game_slide_compute (&slide, &risks->position, played) || game_risks_is_safe (risks, played))
    return FALSE;

  *self = (GameLesson){
    .before = risks->position,
    .played = played,
    .risk_played = risks->percent[played],
    .horizon = risks->horizon,
  };

  /* Of the safe directions, the safest that comes with a reason teaches the most. */
  for (guint i = 0; game_risks_is_safe (risks, risks->ranking[i]); i++)
    {
      GameReason reason;

      game_reason_find (&reason, &risks->position, risks->rules, played, risks->ranking[i]);

      if (i == 0 || (self->reason.kind == GAME_REASON_OTHER && reason.kind != GAME_REASON_OTHER))
        {
          self->better = risks->ranking[i];
          self->risk_better = risks->percent[self->better];
          self->reason = reason;
        }
    }

  return TRUE;
}
