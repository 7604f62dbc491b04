#include "game-state.h"

#include "game-random.h"

#define N_OPENING_TILES 2

GameSetup
game_setup_make (GameSize size, GameRules rules)
{
  return (GameSetup){ .position.size = size, .rules = rules, .seed = game_random_new_seed () };
}

static GameCell
find_free_cell (const GamePosition *position, guint n_to_skip)
{
  guint index = 0;

  while (position->exponents[index] != 0 || n_to_skip-- > 0)
    index++;

  return game_size_get_cell (position->size, index);
}

/* The order of the draws, cell and then value, is part of what a seed means. */
static GameNewTiles
place_tiles (GameState *self, guint wanted)
{
  GameRandom random = game_random_for_turn (self->seed, self->moves);
  guint percent_fours = game_rules_get_info (self->rules)->percent_fours;
  guint n_free = game_position_count_free (&self->position);
  GameNewTiles placed = { .n_cells = MIN (wanted, n_free) };

  g_assert (placed.n_cells <= GAME_MAX_NEW_TILES);

  for (guint i = 0; i < placed.n_cells; i++)
    {
      GameCell cell = find_free_cell (&self->position, game_random_below (&random, n_free - i));
      gboolean is_four = game_random_below (&random, 100) < percent_fours;

      game_position_set (&self->position, cell, is_four ? 2 : 1);
      placed.cells[i] = cell;
    }

  return placed;
}

static gboolean
has_ended_at_goal (const GameState *self)
{
  return self->won && game_rules_get_info (self->rules)->ends_at_goal;
}

void
game_state_init (GameState *self, const GameSetup *setup)
{
  *self = (GameState){ .position = setup->position, .rules = setup->rules, .seed = setup->seed };

  if (game_position_is_empty (&self->position))
    place_tiles (self, N_OPENING_TILES);
}

gboolean
game_state_slide (GameState *self, GameDirection direction, GameSlide *slide)
{
  GameExponent goal = game_rules_get_goal (self->position.size);

  if (has_ended_at_goal (self) || !game_slide_compute (slide, &self->position, direction))
    return FALSE;

  if (game_position_get_largest (&self->position) < goal &&
      game_position_get_largest (&slide->after) >= goal)
    self->won = TRUE;

  self->position = slide->after;
  self->score += slide->points;
  self->moves++;

  return TRUE;
}

GameNewTiles
game_state_add_tiles (GameState *self)
{
  guint wanted = has_ended_at_goal (self) ? 0 : game_rules_get_info (self->rules)->tiles_per_move;

  return place_tiles (self, wanted);
}

gboolean
game_state_is_over (const GameState *self)
{
  return has_ended_at_goal (self) || game_position_is_stuck (&self->position);
}
