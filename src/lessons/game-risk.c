#include "game-risk.h"

#include "game-packed-planner.h"
#include "game-slide.h"
#include "game-symmetry.h"

/* With this many, the standard error of a risk is 2.3 points at most. */
#define N_PLAYOUTS 480

/* A direction whose risk is within this many points of the least counts as safe. */
#define SAFE_MARGIN 6

/* One planner alone would take its own blind spots for dangers of the board. All start their chain
 * in the corner that the player is using, and some run it along the other edge from there. */
static const struct
{
  GamePlanner planner;
  GameSymmetry turn;
} mix[] = {
  { .planner = { .depth = 3 } },
  { .planner = { .depth = 3 } },
  { .planner = { .depth = 2 } },
  { .planner = { .depth = 2, .tidiness = 0.3F } },
  { .planner = { .depth = 3, .tidiness = 0.5F } },
  { .planner = { .depth = 2, .tidiness = 1 } },
  { .planner = { .depth = 3 }, .turn = GAME_SYMMETRY_TRANSPOSE },
  { .planner = { .depth = 2, .tidiness = 0.5F }, .turn = GAME_SYMMETRY_TRANSPOSE },
};

/* Any play soon fills a small board, so a long horizon would make all its moves look alike. A large
 * board is in danger only while it is crowded, and that is settled quickly. */
static const struct
{
  guint max_cells;
  guint moves[GAME_N_RULES]; /* fewer under Double, which fills a board faster */
} horizons[] = {
  { .max_cells = 4, .moves = { 5, 2 } },
  { .max_cells = 6, .moves = { 10, 4 } },
  { .max_cells = 10, .moves = { 20, 8 } },
  { .max_cells = 15, .moves = { 50, 12 } },
  { .max_cells = 16, .moves = { 100, 20 } },
  { .max_cells = 64, .moves = { 50, 20 } },
  { .max_cells = GAME_MAX_CELLS, .moves = { 20, 10 } },
};

/* Finds the view that lays the player's own chain where the planners want theirs. */
static GameSymmetry
find_players_view (const GamePosition *position)
{
  float best_chain = 0;
  GameSymmetry best = GAME_SYMMETRY_IDENTITY;

  for (GameSymmetry view = 0; view < GAME_N_SYMMETRIES; view++)
    {
      GamePosition viewed = game_symmetry_apply (view, position);
      float chain = game_planner_rate_chain (&viewed);

      if (chain > best_chain)
        {
          best_chain = chain;
          best = view;
        }
    }

  return best;
}

guint
game_risk_get_horizon (GameSize size, GameRules rules)
{
  gsize i = 0;

  while (horizons[i].max_cells < game_size_count_cells (size))
    i++;

  return horizons[i].moves[rules];
}

gboolean
game_risk_is_ruled_out (const GamePosition *position)
{
  return game_position_count_free (position) >= GAME_ROOMY_FREE_CELLS &&
         !game_packed_planner_accepts (position);
}

guint
game_risk_count_losses (const GamePosition *position,
                        GameRules rules,
                        GameDirection direction,
                        guint n_playouts,
                        GameRandom *random,
                        GCancellable *cancellable)
{
  GameExponent goal = game_rules_get_goal (position->size);
  GamePlayoutTerms terms = {
    .rules = game_rules_get_info (rules),
    .horizon = game_risk_get_horizon (position->size, rules),
    .goal = game_position_get_largest (position) < goal ? goal : 0,
  };
  gboolean is_packed = game_packed_planner_accepts (position);
  GameSymmetry view = find_players_view (position);
  guint n_losses = 0;
  GameSlide slide;

  game_slide_compute (&slide, position, direction);

  for (guint i = 0; i < G_N_ELEMENTS (mix); i++)
    {
      GamePosition start = game_symmetry_apply (view ^ mix[i].turn, &slide.after);

      for (guint j = i; j < n_playouts && !g_cancellable_is_cancelled (cancellable);
           j += G_N_ELEMENTS (mix))
        if (is_packed ? game_packed_planner_play_out (&mix[i].planner, &start, &terms, random)
                      : game_planner_play_out (&mix[i].planner, &start, &terms, random))
          n_losses++;
    }

  return n_losses;
}

static void
add_to_ranking (GameRisks *self, GameDirection direction)
{
  guint place = self->n_legal++;

  for (; place > 0 && self->percent[self->ranking[place - 1]] > self->percent[direction]; place--)
    self->ranking[place] = self->ranking[place - 1];

  self->ranking[place] = direction;
}

gboolean
game_risks_compute (GameRisks *self,
                    const GamePosition *position,
                    GameRules rules,
                    GCancellable *cancellable)
{
  /* Working on one form of the position, in that form's order of directions, gives all its mirror
   * images the same risks and settles their ties in the same way. */
  GameCanonical canonical = game_symmetry_find_canonical (position);

  *self = (GameRisks){ *position, rules, game_risk_get_horizon (position->size, rules) };

  for (GameDirection there = 0; there < GAME_N_DIRECTIONS; there++)
    for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
      {
        GameRandom random = game_random_for_turn (game_position_get_sum (position), 0);
        GameSlide slide;
        guint n_losses;

        if (canonical.directions[direction] != there)
          continue;

        self->percent[direction] = 100;
        if (!game_slide_compute (&slide, position, direction))
          continue;

        n_losses = game_risk_count_losses (&canonical.position, rules, there, N_PLAYOUTS, &random,
                                           cancellable);
        self->percent[direction] = (100 * n_losses + N_PLAYOUTS / 2) / N_PLAYOUTS;
        add_to_ranking (self, direction);
      }

  return !g_cancellable_is_cancelled (cancellable);
}

gboolean
game_risks_is_safe (const GameRisks *self, GameDirection direction)
{
  for (guint i = 0; i < self->n_legal; i++)
    if (self->ranking[i] == direction)
      return self->percent[direction] <= self->percent[self->ranking[0]] + SAFE_MARGIN;

  return FALSE;
}
