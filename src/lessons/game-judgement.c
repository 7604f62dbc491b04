#include "game-judgement.h"

#include "game-risk.h"
#include "game-symmetry.h"

/* The engine's best slide is the best. Another is risky if it is a blunder to the engine, or if
 * some slide beats it: one that a fallible player survives more often by this many points, and that
 * the engine prefers too. A strong player sees further than the planners, so both have to agree. */
#define RISK_MARGIN 6

/* A first round of play-outs shows whether the slides differ at all. After the second, the standard
 * error of a risk is 2.3 points at most. */
#define N_FIRST_PLAYOUTS 96
#define N_PLAYOUTS 480

typedef struct
{
  GamePosition position;
  GameRules rules;
} Question;

static gboolean
beats (const GameJudgement *self, GameDirection rival, GameDirection direction, guint margin)
{
  return self->risks[direction] > self->risks[rival] + margin &&
         game_estimate_get_cost (&self->estimate, direction, rival) >= GAME_COST_NOTICEABLE;
}

/* Returns whether any slide is risky. */
static gboolean
grade_slides (GameJudgement *self, guint margin)
{
  const GameEstimate *estimate = &self->estimate;
  gboolean has_risky = FALSE;

  self->best = estimate->ranking[0];
  self->grades[self->best] = GAME_GRADE_BEST;

  for (guint i = 1; i < estimate->n_legal; i++)
    {
      GameDirection direction = estimate->ranking[i];
      gboolean is_risky =
          game_estimate_get_cost (estimate, direction, self->best) > GAME_COST_BLUNDER;

      for (guint j = 0; j < i; j++)
        is_risky |= beats (self, estimate->ranking[j], direction, margin);

      self->grades[direction] = is_risky ? GAME_GRADE_RISKY : GAME_GRADE_FINE;
      has_risky |= is_risky;
    }

  return has_risky;
}

/* Working on one form of the position gives all its mirror images the same risks. */
static void
measure_risks (GameJudgement *self, guint n_playouts, GCancellable *cancellable)
{
  GameCanonical canonical = game_symmetry_find_canonical (&self->position);

  for (guint i = 0; i < self->estimate.n_legal; i++)
    {
      GameDirection direction = self->estimate.ranking[i];
      GameRandom random = game_random_for_turn (game_position_get_sum (&self->position), 0);
      guint n_losses =
          game_risk_count_losses (&canonical.position, self->rules, canonical.directions[direction],
                                  n_playouts, &random, cancellable);

      self->risks[direction] = (100 * n_losses + n_playouts / 2) / n_playouts;
    }
}

gboolean
game_judgement_compute (GameJudgement *self,
                        const GamePosition *position,
                        GameRules rules,
                        GCancellable *cancellable)
{
  g_return_val_if_fail (!game_position_is_stuck (position), FALSE);

  *self =
      (GameJudgement){ *position, rules, .horizon = game_risk_get_horizon (position->size, rules) };

  if (!game_estimate_compute (&self->estimate, position, rules, GAME_EFFORT_NORMAL, cancellable))
    return FALSE;

  game_estimate_prefer_order (&self->estimate, position);
  measure_risks (self, N_FIRST_PLAYOUTS, cancellable);

  if (grade_slides (self, RISK_MARGIN / 2))
    {
      measure_risks (self, N_PLAYOUTS, cancellable);
      grade_slides (self, RISK_MARGIN);
    }

  return !g_cancellable_is_cancelled (cancellable);
}

static void
compute_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Question *question = data;
  GameJudgement *judgement = g_new (GameJudgement, 1);

  /* A task that was cancelled frees the result, and gives none. */
  game_judgement_compute (judgement, &question->position, question->rules, cancellable);
  g_task_return_pointer (task, judgement, g_free);
}

void
game_judgement_compute_async (const GamePosition *position,
                              GameRules rules,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  Question question = { *position, rules };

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
game_judgement_explain (const GameJudgement *self, GameDirection risky, GameReason *reason)
{
  GameDirection better = self->best;
  guint least = G_MAXUINT;

  /* The safest slide teaches the most. One that has a reason may be a little less safe, and so may
   * the one that a hint would name. */
  for (GameDirection rival = 0; rival < GAME_N_DIRECTIONS; rival++)
    {
      GameReason candidate;
      guint doubt = self->risks[rival] + (rival != self->best ? RISK_MARGIN / 2 : 0);

      if (rival != self->best &&
          !(game_judgement_accepts (self, rival) && beats (self, rival, risky, RISK_MARGIN)))
        continue;

      game_reason_find (&candidate, &self->position, self->rules, risky, rival);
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
