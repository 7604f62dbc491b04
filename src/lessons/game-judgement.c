#include "game-judgement.h"

#include "game-parallel.h"
#include "game-risk.h"
#include "game-slide.h"
#include "game-symmetry.h"

#include <math.h>

/* With odds, a slide is risky if its chance is lower than the best by this many points. Without
 * them, it is risky if it is a blunder to the engine, or if some slide beats it: one that a
 * fallible player survives more often by this many points, and that the engine prefers too. A
 * strong player sees further than the planners, so both have to agree. */
#define RISK_MARGIN 6

/* A risky slide gets a warning if it gives up this share of the best one's value or chance. Weak
 * players lose their games on crowded boards, so a warning comes sooner there. */
#define WARNING_COST 0.2
#define CROWDED_WARNING_COST 0.12
#define CROWDED_FREE_CELLS 2

/* Odds hold the large tiles still, so they say little where those lie loose. The engine may
 * overrule them by moving such a tile: freely below the first chance, and below the second if to
 * hold them would be a blunder. */
#define HOPELESS_CHANCE 0.01
#define POOR_CHANCE 0.25

/* Between chances that differ by less than this, the estimate decides. */
#define EQUAL_CHANCES 1e-5

/* A first round of play-outs settles a slide's grade if it is beaten by less than half the margin,
 * or by the clear one. After the second, the standard error of a risk is 2.3 points at most. */
#define N_FIRST_PLAYOUTS 96
#define N_PLAYOUTS 480
#define CLEAR_RISK_MARGIN 16

typedef struct
{
  GamePosition position;
  GameRules rules;
  GameDepth depth;
} Question;

/* The play-outs so far, and the round that is under way. Each slide is a job of its own. */
typedef struct
{
  GameJudgement *judgement;
  GCancellable *cancellable;
  guint n_losses[GAME_N_DIRECTIONS];
  guint n_done;
  guint n_wanted;
} Playouts;

static double
get_chance (const GameJudgement *self, GameDirection direction)
{
  return MAX (self->odds.values[direction], 0);
}

static gboolean
beats (const GameJudgement *self, GameDirection rival, GameDirection direction, guint margin)
{
  /* Odds know nothing of a slide that moves a large tile. */
  gboolean is_exact = self->basis == GAME_BASIS_ODDS && self->odds.values[direction] >= 0;

  return self->risks[direction] > self->risks[rival] + margin &&
         (is_exact ||
          game_estimate_get_cost (&self->estimate, direction, rival) >= GAME_COST_NOTICEABLE);
}

static gboolean
is_risky (const GameJudgement *self, GameDirection direction, guint margin)
{
  if (self->basis != GAME_BASIS_ESTIMATE)
    return self->basis == GAME_BASIS_ODDS && beats (self, self->best, direction, margin);

  /* Even where the engine overrules the odds, their best slide is not known to be risky. */
  if (self->odds.target.tile != 0 && game_odds_get_best (&self->odds) == (int) direction &&
      get_chance (self, direction) > 0)
    return FALSE;

  for (guint i = 0; i < self->estimate.n_legal; i++)
    if (beats (self, self->ranking[i], direction, margin))
      return TRUE;

  return game_estimate_get_cost (&self->estimate, direction, self->best) > GAME_COST_BLUNDER;
}

/* Returns how many slides are risky. */
static guint
grade_slides (GameJudgement *self, guint margin)
{
  guint n_risky = 0;

  self->best = self->ranking[0];
  self->grades[self->best] = GAME_GRADE_BEST;

  for (guint i = 1; i < self->estimate.n_legal; i++)
    {
      GameDirection direction = self->ranking[i];

      self->grades[direction] =
          is_risky (self, direction, margin) ? GAME_GRADE_RISKY : GAME_GRADE_FINE;
      n_risky += self->grades[direction] == GAME_GRADE_RISKY;
    }

  return n_risky;
}

static gboolean
are_odds_telling (const GameJudgement *self)
{
  GameDirection favourite = self->estimate.ranking[0];
  int best = game_odds_get_best (&self->odds);

  if (best == GAME_NO_DIRECTION || self->odds.values[best] == 0)
    return FALSE;
  if (self->odds.values[favourite] >= 0 || self->odds.values[best] >= POOR_CHANCE)
    return TRUE;

  return self->odds.values[best] >= HOPELESS_CHANCE &&
         game_estimate_get_cost (&self->estimate, (GameDirection) best, favourite) <=
             GAME_COST_BLUNDER;
}

static GameBasis
find_odds (GameJudgement *self, gboolean may_solve, GCancellable *cancellable)
{
  GameTarget target;

  if (!game_target_find (&target, &self->position, self->rules, NULL))
    return GAME_BASIS_ESTIMATE;
  if (!may_solve && !game_odds_look_up (&self->odds, &target, &self->position))
    return GAME_BASIS_UNSOLVED;
  if (may_solve && !game_odds_compute (&self->odds, &target, &self->position, cancellable, NULL))
    return GAME_BASIS_TOO_LARGE;

  return are_odds_telling (self) ? GAME_BASIS_ODDS : GAME_BASIS_ESTIMATE;
}

gboolean
game_judgement_rank (GameJudgement *self,
                     const GamePosition *position,
                     GameRules rules,
                     GameEffort effort,
                     gboolean may_solve,
                     GCancellable *cancellable)
{
  g_return_val_if_fail (!game_position_is_stuck (position), FALSE);

  *self =
      (GameJudgement){ *position, rules, .horizon = game_risk_get_horizon (position->size, rules) };

  if (!game_estimate_compute (&self->estimate, position, rules, effort, cancellable))
    return FALSE;

  game_estimate_prefer_order (&self->estimate, position);
  memcpy (self->ranking, self->estimate.ranking, sizeof self->ranking);

  self->basis = find_odds (self, may_solve, cancellable);
  if (self->basis == GAME_BASIS_ODDS)
    game_directions_sort (self->ranking, self->estimate.n_legal, self->odds.values, EQUAL_CHANCES);

  for (guint i = 0; i < self->estimate.n_legal && self->basis == GAME_BASIS_ODDS; i++)
    self->risks[self->ranking[i]] =
        100 - (guint) lround (100 * get_chance (self, self->ranking[i]));

  grade_slides (self, RISK_MARGIN);

  return !g_cancellable_is_cancelled (cancellable);
}

static gboolean
is_dangerous (const GameJudgement *self, GameDirection direction)
{
  GameSlide slide;

  if (self->grades[direction] != GAME_GRADE_RISKY)
    return FALSE;
  if (self->basis == GAME_BASIS_ODDS && self->odds.values[direction] >= 0)
    return get_chance (self, direction) < (1 - WARNING_COST) * get_chance (self, self->best);

  game_slide_compute (&slide, &self->position, direction);

  return game_estimate_get_cost (&self->estimate, direction, self->best) >
         (game_position_count_free (&slide.after) <= CROWDED_FREE_CELLS ? CROWDED_WARNING_COST
                                                                        : WARNING_COST);
}

gboolean
game_judgement_warns (GameJudgement *self,
                      const GamePosition *position,
                      GameRules rules,
                      GameDirection direction)
{
  /* The quick look spares most keys the longer one, which makes the warning agree with a hint. */
  for (GameEffort effort = GAME_EFFORT_QUICK; effort <= GAME_EFFORT_NORMAL; effort++)
    if (!game_judgement_rank (self, position, rules, effort, FALSE, NULL) ||
        !is_dangerous (self, direction))
      return FALSE;

  return TRUE;
}

/* Working on one form of the position gives all its mirror images the same risks. */
static gboolean
measure_risk (guint place, gpointer data)
{
  Playouts *self = data;
  GameJudgement *judgement = self->judgement;
  GameCanonical canonical = game_symmetry_find_canonical (&judgement->position);
  GameDirection direction = judgement->ranking[place];
  GameRandom random =
      game_random_for_turn (game_position_get_sum (&judgement->position), self->n_done);

  self->n_losses[direction] += game_risk_count_losses (
      &canonical.position, judgement->rules, canonical.directions[direction],
      self->n_wanted - self->n_done, &random, self->cancellable);
  judgement->risks[direction] =
      (100 * self->n_losses[direction] + self->n_wanted / 2) / self->n_wanted;
  return TRUE;
}

static void
measure_risks (Playouts *self, guint n_wanted)
{
  self->n_wanted = n_wanted;
  game_parallel_run (self->judgement->estimate.n_legal, measure_risk, self);
  self->n_done = n_wanted;
}

static gboolean
judge (GameJudgement *self, const Question *question, GCancellable *cancellable)
{
  gboolean is_quick = question->depth == GAME_DEPTH_PREPARED;
  Playouts playouts = { self, cancellable };
  guint n_clear;

  if (!game_judgement_rank (self, &question->position, question->rules,
                            is_quick ? GAME_EFFORT_QUICK : GAME_EFFORT_NORMAL,
                            question->depth != GAME_DEPTH_AT_ONCE, cancellable))
    return FALSE;
  if (is_quick || self->basis != GAME_BASIS_ESTIMATE)
    return TRUE;

  measure_risks (&playouts, N_FIRST_PLAYOUTS);
  n_clear = grade_slides (self, CLEAR_RISK_MARGIN);

  if (grade_slides (self, RISK_MARGIN / 2) > n_clear)
    {
      measure_risks (&playouts, N_PLAYOUTS);
      grade_slides (self, RISK_MARGIN);
    }
  else if (n_clear > 0 && question->depth == GAME_DEPTH_FULL)
    {
      /* The grades stand, and a lesson gets figures that it can state. */
      measure_risks (&playouts, N_PLAYOUTS);
    }

  return !g_cancellable_is_cancelled (cancellable);
}

gboolean
game_judgement_compute (GameJudgement *self,
                        const GamePosition *position,
                        GameRules rules,
                        GCancellable *cancellable)
{
  return judge (self, &(Question){ *position, rules, GAME_DEPTH_FULL }, cancellable);
}

static void
compute_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GameJudgement *judgement = g_new (GameJudgement, 1);

  /* A task that was cancelled frees the result, and gives none. */
  judge (judgement, data, cancellable);
  g_task_return_pointer (task, judgement, g_free);
}

void
game_judgement_compute_async (const GamePosition *position,
                              GameRules rules,
                              GameDepth depth,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  Question question = { *position, rules, depth };

  g_task_set_task_data (task, g_memdup2 (&question, sizeof question), g_free);
  g_task_run_in_thread (task, compute_in_thread);
}

GameJudgement *
game_judgement_compute_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

gboolean
game_judgement_accepts (const GameJudgement *self, GameDirection direction)
{
  return self->grades[direction] >= GAME_GRADE_FINE;
}

GameDirection
game_judgement_explain (const GameJudgement *self,
                        GameDirection risky,
                        int habit,
                        GameReason *reason)
{
  GameDirection better = self->best;
  guint least = G_MAXUINT;

  /* Without odds, the safest slide teaches the most. One that has a reason may be a little less
   * safe, and so may the one that a hint would name. */
  for (GameDirection rival = 0; rival < GAME_N_DIRECTIONS; rival++)
    {
      GameReason candidate;
      guint doubt = self->risks[rival] + (rival != self->best ? RISK_MARGIN / 2 : 0);

      if (rival != self->best &&
          (self->basis == GAME_BASIS_ODDS || !game_judgement_accepts (self, rival) ||
           !beats (self, rival, risky, RISK_MARGIN)))
        continue;

      game_reason_find (&candidate, &self->position, self->rules, risky, rival, habit);
      doubt += candidate.kind == GAME_REASON_OTHER ? RISK_MARGIN : 0;

      if (doubt < least)
        {
          least = doubt;
          better = rival;
          *reason = candidate;
        }
    }

  return better;
}

int
game_judgement_get_riskiest (const GameJudgement *self)
{
  int riskiest = GAME_NO_DIRECTION;

  for (int i = 0; i < GAME_N_DIRECTIONS; i++)
    if (self->grades[i] == GAME_GRADE_RISKY &&
        (riskiest == GAME_NO_DIRECTION || self->risks[i] > self->risks[riskiest]))
      riskiest = i;

  return riskiest;
}
