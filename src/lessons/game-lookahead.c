#include "game-lookahead.h"

#include "game-slide.h"

#include <math.h>

#define N_TILES_AHEAD 3

/* What a chance is the chance of. */
typedef struct
{
  const GameRulesInfo *rules;
  GameExponent goal;
  gboolean needs_corner; /* whether to lose the corner is as bad as to be stuck */
} Threat;

/* NOLINTBEGIN(misc-no-recursion): this goes only a few moves deep. */

/* The chance of the threat within that many moves, with the best defence. `n_due` new tiles are to
 * appear before the first of them. */
static double
compute_chance (const Threat *threat, const GamePosition *position, guint n_due, guint n_moves)
{
  guint per_move = threat->rules->tiles_per_move;
  guint n_free = game_position_count_free (position);
  double four = threat->rules->percent_fours / 100.0;
  double chance = 0;

  /* Only new tiles use up free cells, and there are too few of them to come. */
  if (!threat->needs_corner && n_free > n_due + (n_moves - 1) * per_move)
    return 0;

  if (n_due > 0 && n_free > 0)
    {
      GamePosition next = *position;

      for (guint i = 0; i < game_size_count_cells (position->size); i++)
        if (position->exponents[i] == 0)
          {
            next.exponents[i] = 1;
            chance += (1 - four) * compute_chance (threat, &next, n_due - 1, n_moves);
            next.exponents[i] = 2;
            chance += four * compute_chance (threat, &next, n_due - 1, n_moves);
            next.exponents[i] = 0;
          }

      return chance / n_free;
    }

  chance = 1;

  for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS && chance > 0; direction++)
    {
      GameSlide slide;

      if (!game_slide_compute (&slide, position, direction) ||
          (threat->needs_corner && !game_position_is_cornered (&slide.after)))
        continue;

      if (n_moves == 1 || game_position_get_largest (&slide.after) == threat->goal)
        return 0;

      chance = fmin (chance, compute_chance (threat, &slide.after, per_move, n_moves - 1));
    }

  return chance;
}

/* NOLINTEND(misc-no-recursion) */

double
game_lookahead_get_jam_chance (const GamePosition *after, GameRules rules, GameExponent goal)
{
  Threat threat = { game_rules_get_info (rules), goal };
  guint per_move = threat.rules->tiles_per_move;

  return compute_chance (&threat, after, per_move, (N_TILES_AHEAD + per_move - 1) / per_move);
}

double
game_lookahead_get_corner_loss_chance (const GamePosition *after, GameRules rules)
{
  Threat threat = { game_rules_get_info (rules), .needs_corner = TRUE };

  return compute_chance (&threat, after, threat.rules->tiles_per_move, 1);
}
