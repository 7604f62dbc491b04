#include "game-target.h"

#include "game-chain.h"
#include "game-error.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#define MAX_OPEN_CELLS 9
#define SIDE 4
#define MOST_LARGE 8
#define FEWEST_LARGE 7
#define LOWEST_LARGE 5

/* The solver has four bits for a tile, and keeps the two highest values for the large ones. */
#define MAX_TARGET 13
#define MAX_SUM 32767

static gboolean
is_small (GameSize size)
{
  return game_size_count_cells (size) <= MAX_OPEN_CELLS;
}

static gboolean
find_large_tiles (GameTarget *self, const GamePosition *position)
{
  GameExponent largest = game_position_get_largest (position);
  int end = MAX (game_chain_find_end (position, largest), LOWEST_LARGE - 1);

  if (!game_size_equal (position->size, (GameSize){ SIDE, SIDE }) || largest - end < FEWEST_LARGE)
    return FALSE;

  self->tile = (GameExponent) (MAX (end, largest - MOST_LARGE) + 1);
  for (guint i = 0; i < SIDE * SIDE; i++)
    self->large[i] = position->exponents[i] >= self->tile ? position->exponents[i] : 0;

  return TRUE;
}

gboolean
game_target_find (GameTarget *self, const GamePosition *position, GameRules rules, GError **error)
{
  const char *reason = NULL;

  *self = (GameTarget){ position->size };

  if (is_small (position->size))
    self->tile = MAX (game_rules_get_goal (position->size),
                      (GameExponent) (game_position_get_largest (position) + 1));

  if (rules != GAME_RULES_CLASSIC)
    reason = _ ("Only Classic has odds");
  else if (game_position_is_stuck (position))
    reason = _ ("Game over. No move is left.");
  else if (!is_small (position->size) && !find_large_tiles (self, position))
    reason =
        _ ("Odds need nine cells or fewer, or 4×4 with seven large tiles: each half of the one "
           "before, without a twin, and 32 or more");
  else if (is_small (position->size) ? game_position_get_sum (position) > MAX_SUM
                                     : self->tile > MAX_TARGET)
    reason = _ ("These tiles are too large for odds");
  else if (game_target_get_state (self, position) == GAME_TARGET_MISSED)
    reason = _ ("The target is missed: the small tiles sum to more than 64 above it");

  return reason == NULL || game_set_error (error, GAME_ERROR_NO_ODDS, 0, "%s", reason);
}

gboolean
game_target_find_points (GameTarget *self, const GamePosition *position, GameRules rules)
{
  gboolean is_solvable =
      is_small (position->size) && game_target_find (self, position, rules, NULL);

  self->tile = 0;

  return is_solvable;
}

gboolean
game_target_accepts_cell (const GameTarget *self, guint index)
{
  const GameExponent *smallest = memchr (self->large, self->tile, sizeof self->large);
  GameCell a, b;

  if (self->tile == 0 || smallest == NULL)
    return self->tile != 0;

  a = game_size_get_cell (self->size, index);
  b = game_size_get_cell (self->size, (guint) (smallest - self->large));

  return self->large[index] == 0 && abs (a.row - b.row) + abs (a.column - b.column) == 1;
}

GameTargetState
game_target_get_state (const GameTarget *self, const GamePosition *position)
{
  gboolean is_made = FALSE;
  guint64 sum = 0;

  for (guint i = 0; i < game_size_count_cells (self->size); i++)
    {
      GameExponent tile = position->exponents[i];

      if (self->large[i] == 0)
        {
          sum += game_exponent_to_value (tile);
          is_made |= tile == self->tile && game_target_accepts_cell (self, i);
        }
      else if (self->large[i] == self->tile && tile == self->tile + 1)
        is_made = TRUE; /* The twin came from further off, and merged as it arrived. */
      else if (tile != self->large[i])
        return GAME_TARGET_MISSED;
    }

  if (is_made)
    return GAME_TARGET_MADE;

  if (!is_small (self->size) && sum > game_exponent_to_value (self->tile) + GAME_TARGET_SLACK)
    return GAME_TARGET_MISSED;

  return game_position_is_stuck (position) ? GAME_TARGET_MISSED : GAME_TARGET_OPEN;
}
