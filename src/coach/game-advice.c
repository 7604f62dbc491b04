#include "game-advice.h"

#include "game-line-evaluator.h"
#include "game-network-evaluator.h"
#include "game-search.h"
#include "game-symmetry.h"

#define MAX_RATING 100.0

/* These are shares of the best direction's value. The network itself errs by about 1%. */
#define MISTAKE_SHARE 0.02
#define BLUNDER_SHARE 0.1

/* About the points that it takes to make a 2048. */
#define POINTS_TO_GOAL 20000

static const struct
{
  const char *name;
  guint n_nodes;
} efforts[] = {
  [GAME_EFFORT_QUICK] = { "quick", 700 },
  [GAME_EFFORT_NORMAL] = { "normal", 10000 },
  [GAME_EFFORT_DEEP] = { "deep", 200000 },
};

typedef struct
{
  GamePosition position;
  GameRules rules;
  GameEffort effort;
  GameAdvice advice;
} Question;

gboolean
game_effort_from_name (const char *name, GameEffort *effort)
{
  for (GameEffort candidate = 0; candidate < G_N_ELEMENTS (efforts); candidate++)
    if (g_ascii_strcasecmp (name, efforts[candidate].name) == 0)
      {
        *effort = candidate;
        return TRUE;
      }

  return FALSE;
}

GameGrade
game_grade_from_cost (double cost, double best_value)
{
  if (cost > BLUNDER_SHARE * best_value)
    return GAME_GRADE_BLUNDER;

  return cost > MISTAKE_SHARE * best_value ? GAME_GRADE_MISTAKE : GAME_GRADE_SLIP;
}

/* Of two directions that are worth the same, the one that comes first on the keys goes first. */
static void
rank (GameAdvice *self)
{
  for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
    {
      guint place = self->n_legal;

      if (self->values[direction] < 0)
        continue;

      for (; place > 0 && self->values[self->ranking[place - 1]] < self->values[direction]; place--)
        self->ranking[place] = self->ranking[place - 1];

      self->ranking[place] = direction;
      self->n_legal++;
    }
}

static double
value_certain_win (const GamePosition *position)
{
  double goal = (double) game_exponent_to_value (game_rules_get_goal (position->size));

  return GAME_WIN_BONUS +
         POINTS_TO_GOAL * MAX (1 - (double) game_position_get_sum (position) / goal, 0);
}

/* `usual_top` becomes the highest rating, unless a direction is worth even more. */
static void
convert_to_ratings (GameAdvice *self, double usual_top)
{
  double top = MAX (usual_top, self->values[self->ranking[0]]);

  for (guint i = 0; i < self->n_legal; i++)
    self->values[self->ranking[i]] *= MAX_RATING / top;
}

gboolean
game_advice_compute (GameAdvice *self,
                     const GamePosition *position,
                     GameRules rules,
                     GameEffort effort,
                     GCancellable *cancellable)
{
  /* The table and the cut-off make values depend a little on the order of the search. Searching
   * one form of the position gives all its mirror images exactly the same ones. */
  GameCanonical canonical = game_symmetry_find_canonical (position);
  GameNetworkEvaluator network_evaluator;
  GameLineEvaluator line_evaluator;
  const GameEvaluator *evaluator = &network_evaluator.evaluator;
  double values[GAME_N_DIRECTIONS];

  *self = (GameAdvice){ 0 };

  if (!game_network_evaluator_init (&network_evaluator, &canonical.position, rules,
                                    &self->weights_error))
    {
      game_line_evaluator_init (&line_evaluator, &canonical.position, rules);
      evaluator = &line_evaluator.evaluator;
    }

  if (!game_search_run (evaluator, efforts[effort].n_nodes, cancellable, values))
    return FALSE;

  for (GameDirection i = 0; i < GAME_N_DIRECTIONS; i++)
    self->values[i] = values[canonical.directions[i]];

  rank (self);

  self->is_in_points = evaluator == &network_evaluator.evaluator && !evaluator->rules->ends_at_goal;
  if (!self->is_in_points)
    convert_to_ratings (self,
                        evaluator == &line_evaluator.evaluator ? 1 : value_certain_win (position));

  return TRUE;
}

static void
answer (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Question *question = data;

  g_task_return_boolean (task,
                         game_advice_compute (&question->advice, &question->position,
                                              question->rules, question->effort, cancellable));
}

void
game_advice_compute_async (const GamePosition *position,
                           GameRules rules,
                           GameEffort effort,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  Question *question = g_new (Question, 1);

  *question = (Question){ *position, rules, effort };
  g_task_set_task_data (task, question, g_free);

  /* However fast the answers come, input and drawing go first. */
  g_task_set_priority (task, G_PRIORITY_DEFAULT_IDLE);
  g_task_run_in_thread (task, answer);
}

gboolean
game_advice_compute_finish (GameAdvice *self, GAsyncResult *result)
{
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return FALSE;

  *self = ((const Question *) g_task_get_task_data (G_TASK (result)))->advice;

  return TRUE;
}
