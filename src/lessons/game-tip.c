#include "game-tip.h"

#include "game-lookahead.h"
#include "game-packed-planner.h"
#include "game-risk.h"
#include "game-slide.h"

#include <math.h>

/* A hint cannot wait for as many play-outs as a lesson takes. Where they are slow, their number
 * falls with the cells of the board times the moves of the horizon. */
#define N_FAST_PLAYOUTS 128
#define SLOW_WORK 40000
#define N_PLANNERS 8

/* A slide with no more risk than this is safe, whatever the engine thinks of it. */
#define MAX_SAFE_RISK 0.1

/* As for a lesson, the engine has to agree that a risky slide is worse, by this share. */
#define MIN_COST 0.005

/* Directions are equally good if the engine values them within this share of the best. Where every
 * slide is safe, it may be twice as much. */
#define EQUAL_SHARE 0.01

/* Until the largest tile is a 64, its corner is not worth a sentence. */
#define MIN_KEPT_EXPONENT 6

typedef struct
{
  GamePosition position;
  GameRules rules;
} Question;

/* All that is known about the slides of one position. The arrays go by direction. */
typedef struct
{
  const GamePosition *position;
  GameRules rules;
  GameAdvice advice;
  GamePosition after[GAME_N_DIRECTIONS];
  double risks[GAME_N_DIRECTIONS]; /* from 0 to 1 */
  double margin;                   /* risks that differ by less may do so by chance */
} Slides;

static guint
count_playouts (const GamePosition *position, GameRules rules)
{
  guint work =
      game_size_count_cells (position->size) * game_risk_get_horizon (position->size, rules);

  if (game_packed_planner_accepts (position))
    return N_FAST_PLAYOUTS;

  return CLAMP (SLOW_WORK / work / N_PLANNERS * N_PLANNERS, N_PLANNERS, N_FAST_PLAYOUTS / 2);
}

static void
try_slides (Slides *self, GCancellable *cancellable)
{
  guint n_playouts = count_playouts (self->position, self->rules);

  /* This is two standard errors of a difference, at most. */
  self->margin = sqrt (2.0 / n_playouts);

  for (guint i = 0; i < self->advice.n_legal; i++)
    {
      GameDirection direction = self->advice.ranking[i];
      GameRandom random = game_random_for_turn (game_position_get_sum (self->position), 0);
      GameSlide slide;

      game_slide_compute (&slide, self->position, direction);
      self->after[direction] = slide.after;

      if (self->advice.n_legal > 1 && !game_risk_is_ruled_out (self->position))
        self->risks[direction] = game_risk_count_losses (self->position, self->rules, direction,
                                                         n_playouts, &random, cancellable) /
                                 (double) n_playouts;
    }
}

static gboolean
makes_goal (const Slides *self, GameDirection direction)
{
  GameExponent goal = game_rules_get_goal (self->position->size);

  return game_position_get_largest (self->position) < goal &&
         game_position_get_largest (&self->after[direction]) >= goal;
}

/* Whether the largest tile afterwards stands where a largest one stood before. */
static gboolean
leaves_largest_in_place (const Slides *self, GameDirection direction)
{
  GameExponent before = game_position_get_largest (self->position);
  GameExponent after = game_position_get_largest (&self->after[direction]);

  for (guint i = 0; i < game_size_count_cells (self->position->size); i++)
    if (self->position->exponents[i] == before && self->after[direction].exponents[i] == after)
      return TRUE;

  return FALSE;
}

/* A corner counts for most, and then that the largest tile stays where the player keeps it. */
static int
rate_order (const Slides *self, GameDirection direction)
{
  return (game_position_is_cornered (&self->after[direction]) ? 2 : 0) +
         (leaves_largest_in_place (self, direction) ? 1 : 0);
}

static gboolean
is_riskier (const Slides *self, GameDirection direction, GameDirection other)
{
  return self->risks[direction] > self->risks[other] + self->margin;
}

static gboolean
are_all_safe (const Slides *self)
{
  for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
    if (self->risks[direction] > MAX_SAFE_RISK)
      return FALSE;

  return TRUE;
}

/* Of the directions that are equally good to the engine, takes one that is clearly safer for a
 * person, or else keeps better order. */
static GameDirection
choose_direction (const Slides *self)
{
  const GameAdvice *advice = &self->advice;
  GameDirection chosen = advice->ranking[0];
  double share = are_all_safe (self) ? 2 * EQUAL_SHARE : EQUAL_SHARE;
  double least_value = (1 - share) * advice->values[chosen];

  for (guint i = 1; i < advice->n_legal && !makes_goal (self, chosen); i++)
    {
      GameDirection rival = advice->ranking[i];

      if (advice->values[rival] >= least_value && !is_riskier (self, rival, chosen) &&
          (is_riskier (self, chosen, rival) ||
           rate_order (self, rival) > rate_order (self, chosen)))
        chosen = rival;
    }

  return chosen;
}

/* On a board that is too hard for the planners, only the engine can tell a blunder. */
static gboolean
is_risky (const Slides *self, GameDirection direction, GameDirection chosen)
{
  double best = self->advice.values[self->advice.ranking[0]];
  double cost = best - self->advice.values[direction];

  if (self->risks[direction] <= MAX (self->risks[chosen] - self->margin, MAX_SAFE_RISK))
    return FALSE;

  return game_grade_from_cost (cost, best) == GAME_GRADE_BLUNDER ||
         (cost >= MIN_COST * best && is_riskier (self, direction, chosen));
}

/* The worst slide that comes with a reason goes first. */
static void
find_risky (GameTip *self, const Slides *slides)
{
  for (guint i = slides->advice.n_legal; i-- > 0;)
    {
      GameDirection direction = slides->advice.ranking[i];

      if (direction == self->direction || !is_risky (slides, direction, self->direction))
        continue;

      self->risky[self->n_risky++] = direction;
      if (self->reason.kind != GAME_REASON_OTHER)
        continue;

      game_reason_find (&self->reason, slides->position, slides->rules, direction, self->direction);
      if (self->reason.kind != GAME_REASON_OTHER)
        {
          self->risky[self->n_risky - 1] = self->risky[0];
          self->risky[0] = direction;
        }
    }
}

static GameExponent
find_kept_tile (const Slides *self, GameDirection chosen)
{
  GameExponent largest = game_position_get_largest (self->position);

  if (largest < MIN_KEPT_EXPONENT || largest != game_position_get_largest (&self->after[chosen]) ||
      !game_position_is_cornered (self->position) ||
      !game_position_is_cornered (&self->after[chosen]) || !leaves_largest_in_place (self, chosen))
    return 0;

  for (guint i = 0; i < self->advice.n_legal; i++)
    if (!game_position_is_cornered (&self->after[self->advice.ranking[i]]))
      return largest;

  return 0;
}

static GameStakes
judge_stakes (const GameTip *self, const Slides *slides)
{
  if (slides->advice.n_legal == 1)
    return GAME_STAKES_NO_CHOICE;
  if (makes_goal (slides, self->direction))
    return GAME_STAKES_GOAL;
  if (self->n_risky > 0)
    return GAME_STAKES_DANGER;

  return are_all_safe (slides) ? GAME_STAKES_NONE : GAME_STAKES_UNCLEAR;
}

gboolean
game_tip_compute (GameTip *self,
                  const GamePosition *position,
                  GameRules rules,
                  GCancellable *cancellable)
{
  Slides slides = { position, rules };

  g_return_val_if_fail (!game_position_is_stuck (position), FALSE);

  if (!game_advice_compute (&slides.advice, position, rules, GAME_EFFORT_NORMAL, cancellable))
    return FALSE;

  try_slides (&slides, cancellable);

  *self = (GameTip){
    .direction = choose_direction (&slides),
    .reason.kind = GAME_REASON_OTHER,
    .weights_error = slides.advice.weights_error,
  };
  find_risky (self, &slides);
  self->kept_tile = find_kept_tile (&slides, self->direction);
  self->stakes = judge_stakes (self, &slides);

  return !g_cancellable_is_cancelled (cancellable);
}

static void
compute_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Question *question = data;
  GameTip *tip = g_new (GameTip, 1);

  /* A task that was cancelled frees the result, and gives none. */
  game_tip_compute (tip, &question->position, question->rules, cancellable);
  g_task_return_pointer (task, tip, g_free);
}

void
game_tip_compute_async (const GamePosition *position,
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

GameTip *
game_tip_compute_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
