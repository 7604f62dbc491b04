#include "game-estimate.h"

#include "game-chain.h"
#include "game-line-evaluator.h"
#include "game-network-evaluator.h"
#include "game-search.h"
#include "game-slide.h"
#include "game-symmetry.h"

#define MAX_RATING 100.0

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

void
game_directions_sort (GameDirection *ranking, guint length, const double *values, double tolerance)
{
  for (guint i = 1; i < length; i++)
    {
      GameDirection direction = ranking[i];
      guint place = i;

      for (; place > 0 && MAX (values[ranking[place - 1]], 0) + tolerance < values[direction];
           place--)
        ranking[place] = ranking[place - 1];

      ranking[place] = direction;
    }
}

/* Puts the slide in that place first, with the best one's value. */
static void
promote (GameEstimate *self, guint place)
{
  GameDirection direction = self->ranking[place];

  self->values[direction] = self->values[self->ranking[0]];
  memmove (self->ranking + 1, self->ranking, place * sizeof (GameDirection));
  self->ranking[0] = direction;
}

/* A long chain ends beyond the search's sight, and may have tiles that no network knows. Short of
 * the goal there is room to spare, and no hurry. */
static void
prefer_sure_chain (GameEstimate *self, const GamePosition *position)
{
  if (game_position_get_largest (position) + 1 < game_rules_get_goal (position->size))
    return;

  for (guint i = 0; i < self->n_legal && !self->is_sure; i++)
    {
      self->is_sure = game_chain_is_sure (position, self->ranking[i]);
      if (self->is_sure)
        promote (self, i);
    }
}

/* An orderly board, or for a network a certain win, gets the highest rating, unless a direction is
 * worth even more. */
static void
convert_to_ratings (GameEstimate *self, const GamePosition *position, gboolean has_network)
{
  double goal = (double) game_exponent_to_value (game_rules_get_goal (position->size));
  double to_come = MAX (1 - (double) game_position_get_sum (position) / goal, 0);
  double usual_top = has_network ? GAME_WIN_BONUS + POINTS_TO_GOAL * to_come : 1;
  double top = MAX (usual_top, self->values[self->ranking[0]]);

  for (guint i = 0; i < self->n_legal; i++)
    self->values[self->ranking[i]] *= MAX_RATING / top;
}

gboolean
game_estimate_compute (GameEstimate *self,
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

  *self = (GameEstimate){ 0 };

  if (!game_network_evaluator_init (&network_evaluator, &canonical.position, rules,
                                    &self->weights_error))
    {
      game_line_evaluator_init (&line_evaluator, &canonical.position, rules);
      evaluator = &line_evaluator.evaluator;
    }

  if (!game_search_run (evaluator, efforts[effort].n_nodes, cancellable, values))
    return FALSE;

  for (GameDirection i = 0; i < GAME_N_DIRECTIONS; i++)
    {
      self->values[i] = values[canonical.directions[i]] * evaluator->unit;
      if (self->values[i] >= 0)
        self->ranking[self->n_legal++] = i;
    }

  game_directions_sort (self->ranking, self->n_legal, self->values, 0);
  prefer_sure_chain (self, position);

  self->is_in_points = evaluator == &network_evaluator.evaluator && !evaluator->rules->ends_at_goal;
  if (!self->is_in_points)
    convert_to_ratings (self, position, evaluator == &network_evaluator.evaluator);

  return TRUE;
}

/* The goal counts for most, then a largest tile in a corner, then that it stays where it was. */
static int
rate_order (const GamePosition *before, GameDirection direction)
{
  GameExponent goal = game_rules_get_goal (before->size);
  GameExponent was_largest = game_position_get_largest (before), largest;
  gboolean stays = FALSE;
  GameSlide slide;

  game_slide_compute (&slide, before, direction);
  largest = game_position_get_largest (&slide.after);

  for (guint i = 0; i < game_size_count_cells (before->size); i++)
    stays |= before->exponents[i] == was_largest && slide.after.exponents[i] == largest;

  return 4 * (was_largest < goal && largest == goal) +
         2 * game_position_is_cornered (&slide.after) + stays;
}

void
game_estimate_prefer_order (GameEstimate *self, const GamePosition *position)
{
  GameDirection top = self->ranking[0];

  /* On a roomy board nothing is at stake, and the network's own error decides between slides. */
  gboolean is_roomy =
      3 * game_position_count_free (position) >= game_size_count_cells (position->size);
  double tolerance = is_roomy ? GAME_COST_MISTAKE : GAME_COST_NOTICEABLE;

  for (guint i = 1; i < self->n_legal && !self->is_sure; i++)
    if (game_estimate_get_cost (self, self->ranking[i], top) < tolerance &&
        rate_order (position, self->ranking[i]) > rate_order (position, self->ranking[0]))
      promote (self, i);
}

double
game_estimate_get_cost (const GameEstimate *self, GameDirection direction, GameDirection other)
{
  return self->values[direction] < self->values[other]
             ? 1 - self->values[direction] / self->values[other]
             : 0;
}
