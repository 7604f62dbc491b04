#include "game-risk.h"

#include "game-habit.h"
#include "game-line-evaluator.h"
#include "game-planner.h"
#include "game-slide.h"

/* With this many free cells a board that is too large for the planners is out of danger. */
#define ROOMY_FREE_CELLS 12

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

static gboolean
can_plan (GameSize size)
{
  return MAX (size.rows, size.columns) <= GAME_PACKED_MAX_SIDE;
}

/* Where the planners cannot go, the fallible player follows the engine's rule of thumb, and looks
 * no further than its own slide. It cannot serve on 4×4: a pupil gained 4 points of wins from each
 * of its lessons there, against 19 from the planners'. Returns whether it gets stuck. */
static gboolean
play_out_by_thumb (const GameEvaluator *thumb, const GamePlayoutTerms *terms, GameRandom *random)
{
  GameNode board = thumb->root;

  for (guint move = 0; move < terms->horizon; move++)
    {
      guint8 cells[GAME_MAX_CELLS];
      guint n_free = thumb->list_free (thumb, &board, cells);
      gboolean slips = game_random_below (random, GAME_MOVES_PER_SLIP) == 0;
      double best = 0;
      GameSlides slides;

      if (n_free >= ROOMY_FREE_CELLS)
        return FALSE;

      for (guint i = 0; i < terms->rules->tiles_per_move && n_free > 0; i++)
        {
          guint8 *cell = &cells[game_random_below (random, n_free)];

          thumb->put (&board, *cell,
                      game_random_below (random, 100) < terms->rules->percent_fours ? 2 : 1);
          *cell = cells[--n_free];
        }

      thumb->slide (thumb, &board, &slides);

      for (GameDirection i = 0; i < GAME_N_DIRECTIONS; i++)
        {
          double value = 0;

          if (slides.outcomes[i] == GAME_OUTCOME_WON)
            return FALSE;
          if (slides.outcomes[i] == GAME_OUTCOME_MOVED)
            value = slips ? 1 + game_random_below (random, 1000)
                          : thumb->evaluate (thumb, &slides.after[i]);
          if (value > best)
            board = slides.after[i];

          best = MAX (best, value);
        }

      if (best == 0)
        return TRUE;
    }

  return FALSE;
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
  return game_position_count_free (position) >= ROOMY_FREE_CELLS && !can_plan (position->size);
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
  GameSymmetry home = game_home_find (position);
  GameLineEvaluator thumb;
  guint n_losses = 0;
  GameSlide slide;

  game_slide_compute (&slide, position, direction);
  if (terms.goal != 0 && game_position_get_largest (&slide.after) == terms.goal)
    return 0;

  game_line_evaluator_init (&thumb, &slide.after, rules);
  thumb.evaluator.goal = terms.goal;

  for (guint i = 0; i < G_N_ELEMENTS (mix); i++)
    {
      GamePosition start = game_symmetry_apply (home ^ mix[i].turn, &slide.after);

      for (guint j = i; j < n_playouts && !g_cancellable_is_cancelled (cancellable);
           j += G_N_ELEMENTS (mix))
        if (can_plan (start.size) ? game_planner_play_out (&mix[i].planner, &start, &terms, random)
                                  : play_out_by_thumb (&thumb.evaluator, &terms, random))
          n_losses++;
    }

  return n_losses;
}
