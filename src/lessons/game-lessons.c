#include "game-lessons.h"

#include "game-parallel.h"
#include "game-progress.h"
#include "game-risk.h"

#include <stdlib.h>

/* Play-outs are too slow to try on every move. So the engine names the moves that cost it the most,
 * rounds of more and more play-outs thin these out, and the judgement decides on the few
 * that remain, since the winners of the rounds were partly lucky. */

/* A lesson adds this many points of risk to a position that was not all but lost already. */
#define MIN_RISE 18
#define MAX_RISK_BETTER 60

/* A lost game without such a move still has something to teach if its gravest adds this much. */
#define MIN_RISE_OF_ONLY_LESSON 9

/* A game was never at risk if no sample reaches this. */
#define NOTABLE_RISK 5

/* A new tile was bad luck if the risk leapt by this much within the last moves of the game. The
 * slide that followed is not to blame, or it would have been a lesson. */
#define UNLUCKY_RISE 30
#define N_LAST_MOVES 40

#define MOVES_PER_BATCH 64
#define N_ROUNDS 3
#define N_CONFIRMED 10
#define PLAYOUTS_PER_SAMPLE 128

static const struct
{
  guint n_candidates;
  guint n_playouts;
} rounds[N_ROUNDS] = { { 128, 32 }, { 64, 80 }, { 24, 200 } };

/* The stages of the work, which count alike for its progress: the engine's, the rounds, confirming,
 * sampling the risk, and looking at the last moves. */
#define N_STAGES (N_ROUNDS + 4)

typedef struct
{
  guint move;
  GameDirection best; /* according to the engine */
  double cost;
  int extra_losses; /* of the move played over the best, in the rounds so far */
} Candidate;

typedef struct _Search Search;

/* Does one of the jobs of a stage. Each job writes to a place of its own, and draws its own random
 * numbers, so neither their order nor their thread matters. */
typedef void (*JobFunc) (Search *self, guint index);

struct _Search
{
  const GameHistory *history;
  GameLessons *found;
  GCancellable *cancellable;

  guint stage;
  JobFunc job;
  guint n_jobs;

  GArray *candidates;
  GameLesson confirmed[N_CONFIRMED];
  GameRiskSample *samples; /* those that are being measured */
};

static gboolean
run_job (guint index, gpointer data)
{
  Search *self = data;

  game_progress_report (self->cancellable,
                        (self->stage + (double) index / self->n_jobs) / N_STAGES);
  self->job (self, index);

  return !g_cancellable_is_cancelled (self->cancellable);
}

static void
run_stage (Search *self, JobFunc job, guint n_jobs)
{
  self->job = job;
  self->n_jobs = n_jobs;
  game_parallel_run (n_jobs, run_job, self);
  self->stage++;
}

static GameDirection
get_played (const Search *self, guint move)
{
  return game_history_get_turn (self->history, move)->direction;
}

static Candidate *
get_candidate (const Search *self, guint index)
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

/* Both a candidate and a sample start with their move. */
static int
compare_moves (gconstpointer first, gconstpointer second)
{
  return (int) *(const guint *) first - (int) *(const guint *) second;
}

static void
keep_best_candidates (Search *self, guint n_candidates)
{
  g_array_sort (self->candidates, compare_candidates);
  g_array_set_size (self->candidates, MIN (self->candidates->len, n_candidates));
}

static void
ask_engine_about_batch (Search *self, guint batch)
{
  GameState state = game_history_get_state_at (self->history, batch * MOVES_PER_BATCH);
  guint end = MIN (state.moves + MOVES_PER_BATCH, self->found->n_moves);
  G_LOCK_DEFINE_STATIC (search);

  for (; state.moves < end;
       game_turn_replay (game_history_get_turn (self->history, state.moves), &state))
    {
      Candidate candidate = { .move = state.moves };
      GameEstimate estimate;

      if (game_risk_is_ruled_out (&state.position) ||
          !game_estimate_compute (&estimate, &state.position, state.rules, GAME_EFFORT_QUICK,
                                  self->cancellable))
        continue;

      candidate.best = estimate.ranking[0];
      candidate.cost =
          game_estimate_get_cost (&estimate, get_played (self, state.moves), candidate.best);

      G_LOCK (search);
      if (estimate.weights_error != NULL)
        self->found->weights_error = estimate.weights_error;
      if (candidate.cost >= GAME_COST_NOTICEABLE)
        g_array_append_val (self->candidates, candidate);
      G_UNLOCK (search);
    }
}

static int
count_losses (const Search *self, guint move, GameDirection direction, guint n_playouts)
{
  GameState state = game_history_get_state_at (self->history, move);
  GameRandom random = game_random_for_turn (self->stage, move);

  return (int) game_risk_count_losses (&state.position, state.rules, direction, n_playouts, &random,
                                       self->cancellable);
}

static void
screen_candidate (Search *self, guint index)
{
  Candidate *candidate = get_candidate (self, index);
  guint move = candidate->move, n_playouts = rounds[self->stage - 1].n_playouts;
  int n_losses = count_losses (self, move, get_played (self, move), n_playouts);

  /* A move that loses no play-out is no lesson, whatever the other does. */
  if (n_losses > 0)
    candidate->extra_losses += n_losses - count_losses (self, move, candidate->best, n_playouts);
}

/* Moves this close belong to one episode, which gets one lesson. */
static gboolean
is_same_episode (const Search *self, guint a, guint b)
{
  return MAX (a, b) - MIN (a, b) <= CLAMP (self->found->horizon / 4, 2, 10);
}

/* An episode's gravest move may be no lesson after all, so each episode keeps a second one. */
static void
keep_two_of_each_episode (Search *self)
{
  g_array_sort (self->candidates, compare_candidates);

  for (guint i = self->candidates->len; i-- > 0;)
    {
      guint n_graver = 0;

      for (guint j = 0; j < i; j++)
        if (is_same_episode (self, get_candidate (self, i)->move, get_candidate (self, j)->move))
          n_graver++;

      if (n_graver >= 2 || get_candidate (self, i)->extra_losses <= 0)
        g_array_remove_index (self->candidates, i);
    }
}

/* Where the move is no lesson, both risks stay at 0. Where there are odds, they alone decide. */
static void
confirm_candidate (Search *self, guint index)
{
  GameState state = game_history_get_state_at (self->history, get_candidate (self, index)->move);
  GameJudgement judgement;
  GameTarget target;

  if (game_target_find (&target, &state.position, state.rules, NULL) &&
      game_size_count_cells (target.size) == GAME_TARGET_MAX_CELLS &&
      target.tile > GAME_MAX_ROUTINE_TARGET)
    return;

  if (game_judgement_compute (&judgement, &state.position, state.rules, self->cancellable) &&
      (judgement.basis == GAME_BASIS_ODDS || judgement.odds.target.tile == 0) &&
      game_lesson_init (&self->confirmed[index], &judgement, get_played (self, state.moves)))
    self->confirmed[index].move = state.moves;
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
has_lesson_near (const Search *self, guint move)
{
  for (guint i = 0; i < self->found->n_lessons; i++)
    if (is_same_episode (self, self->found->lessons[i].move, move))
      return TRUE;

  return FALSE;
}

static void
find_lessons (Search *self, gboolean is_lost)
{
  GameLessons *found = self->found;

  run_stage (self, ask_engine_about_batch,
             (found->n_moves + MOVES_PER_BATCH - 1) / MOVES_PER_BATCH);

  for (gsize i = 0; i < N_ROUNDS; i++)
    {
      keep_best_candidates (self, rounds[i].n_candidates);
      run_stage (self, screen_candidate, self->candidates->len);
    }

  keep_two_of_each_episode (self);
  keep_best_candidates (self, N_CONFIRMED);

  /* The solve for an early move answers the later ones. */
  g_array_sort (self->candidates, compare_moves);
  run_stage (self, confirm_candidate, self->candidates->len);
  qsort (self->confirmed, N_CONFIRMED, sizeof (GameLesson), compare_lessons);

  for (guint i = 0; i < N_CONFIRMED && found->n_lessons < GAME_MAX_LESSONS; i++)
    if (get_rise (&self->confirmed[i]) >= MIN_RISE &&
        self->confirmed[i].risk_better <= MAX_RISK_BETTER &&
        !has_lesson_near (self, self->confirmed[i].move))
      found->lessons[found->n_lessons++] = self->confirmed[i];

  if (is_lost && found->n_lessons == 0 && get_rise (&self->confirmed[0]) >= MIN_RISE_OF_ONLY_LESSON)
    found->lessons[found->n_lessons++] = self->confirmed[0];
}

static void
measure_sample (Search *self, guint index)
{
  GameRiskSample *sample = &self->samples[index];
  int n_losses =
      count_losses (self, sample->move, get_played (self, sample->move), PLAYOUTS_PER_SAMPLE);

  sample->percent = (guint) (100 * n_losses + PLAYOUTS_PER_SAMPLE / 2) / PLAYOUTS_PER_SAMPLE;
}

static void
sample_risk (Search *self)
{
  GameLessons *found = self->found;
  guint n_spaced = MIN (found->n_moves, GAME_MAX_RISK_SAMPLES - GAME_MAX_LESSONS);

  for (guint i = 0; i < n_spaced; i++)
    found->samples[i].move = i * (found->n_moves - 1) / MAX (n_spaced - 1, 1);

  found->n_samples = n_spaced;
  self->samples = found->samples;
  run_stage (self, measure_sample, n_spaced);

  /* A chart must agree with the figures that the lessons state. */
  for (guint i = 0; i < found->n_lessons; i++)
    {
      GameRiskSample sample = { found->lessons[i].move, found->lessons[i].risk_played };
      GameRiskSample *place =
          bsearch (&sample, found->samples, n_spaced, sizeof sample, compare_moves);

      *(place != NULL ? place : &found->samples[found->n_samples++]) = sample;
    }

  qsort (found->samples, found->n_samples, sizeof (GameRiskSample), compare_moves);
}

static GameStory
explain_loss (Search *self)
{
  guint n_moves = MIN (self->found->n_moves, N_LAST_MOVES);
  GameRiskSample backward[N_LAST_MOVES];
  int greatest_rise = 0;

  for (guint i = 0; i < n_moves; i++)
    backward[i].move = self->found->n_moves - 1 - i;

  self->samples = backward;
  run_stage (self, measure_sample, n_moves);
  self->samples = NULL;

  for (guint i = 0; i < n_moves; i++)
    {
      int rise = (i > 0 ? (int) backward[i - 1].percent : 100) - (int) backward[i].percent;

      if (rise > greatest_rise)
        self->found->turning_move = backward[i].move;

      greatest_rise = MAX (greatest_rise, rise);
    }

  return greatest_rise >= UNLUCKY_RISE ? GAME_STORY_BAD_LUCK : GAME_STORY_FILLED_SLOWLY;
}

static GameStory
choose_story (Search *self, gboolean is_won, gboolean is_lost)
{
  const GameLessons *found = self->found;

  if (found->n_moves == 0)
    return GAME_STORY_NO_MOVES;
  if (found->n_lessons > 0 && is_won)
    return GAME_STORY_WON;
  if (found->n_lessons > 0)
    return is_lost ? GAME_STORY_LOST_BY_LESSONS : GAME_STORY_STILL_GOING;
  if (is_lost)
    return explain_loss (self);

  for (guint i = 0; i < found->n_samples; i++)
    if (found->samples[i].percent >= NOTABLE_RISK)
      return GAME_STORY_WELL_PLAYED;

  return GAME_STORY_NEVER_AT_RISK;
}

gboolean
game_lessons_compute (GameLessons *self, const GameHistory *history, GCancellable *cancellable)
{
  GameState end = game_history_get_state_at (history, game_history_get_length (history));
  gboolean is_won = end.winning_move != 0;
  gboolean is_lost = !is_won && game_position_is_stuck (&end.position);
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  Search search = { history, self, cancellable, .candidates = candidates };

  *self = (GameLessons){ end.moves, game_risk_get_horizon (end.position.size, end.rules) };

  find_lessons (&search, is_lost);
  sample_risk (&search);
  self->turning_move = self->lessons[0].move;
  self->story = choose_story (&search, is_won, is_lost);

  return !g_cancellable_is_cancelled (cancellable);
}

gboolean
game_lesson_init (GameLesson *self, const GameJudgement *judgement, GameDirection played)
{
  if (judgement->grades[played] != GAME_GRADE_RISKY)
    return FALSE;

  *self = (GameLesson){ .before = judgement->position,
                        .played = played,
                        .horizon = judgement->horizon };
  self->better = game_judgement_explain (judgement, played, GAME_NO_HABIT, &self->reason);
  self->target = judgement->basis == GAME_BASIS_ODDS ? judgement->odds.target.tile : 0;
  self->risk_played = judgement->risks[played];
  self->risk_better = judgement->risks[self->better];

  return TRUE;
}
