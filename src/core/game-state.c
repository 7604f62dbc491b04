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

/* The cell is drawn before the value. Changing that order would change the game of every seed. */
static GameNewTiles
draw_tiles (GameState *self, guint n_tiles)
{
  GameRandom random = game_random_for_turn (self->seed, self->moves);
  guint percent_fours = game_rules_get_info (self->rules)->percent_fours;
  guint n_free = game_position_count_free (&self->position);
  GameNewTiles tiles = { .n_cells = (guint8) n_tiles };

  g_assert (n_tiles <= GAME_MAX_NEW_TILES);

  for (guint i = 0; i < n_tiles; i++)
    {
      tiles.cells[i] = find_free_cell (&self->position, game_random_below (&random, n_free - i));
      tiles.exponents[i] = game_random_below (&random, 100) < percent_fours ? 2 : 1;
      game_position_set (&self->position, tiles.cells[i], tiles.exponents[i]);
    }

  return tiles;
}

static gboolean
has_ended_at_goal (const GameState *self)
{
  return self->winning_move > 0 && game_rules_get_info (self->rules)->ends_at_goal;
}

static gboolean
makes_first_goal (const GamePosition *before, const GameSlide *slide)
{
  GameExponent goal = game_rules_get_goal (before->size);

  return slide->points >= game_exponent_to_value (goal) &&
         game_position_get_largest (before) < goal &&
         game_position_get_largest (&slide->after) >= goal;
}

void
game_state_init (GameState *self, const GameSetup *setup)
{
  *self = (GameState){
    .position = setup->position,
    .rules = setup->rules,
    .seed = setup->seed,
    .score = setup->score,
  };

  if (game_position_is_empty (&self->position))
    draw_tiles (self, N_OPENING_TILES);
}

gboolean
game_state_slide (GameState *self, GameDirection direction)
{
  GameSlide slide;

  if (has_ended_at_goal (self) || self->moves >= GAME_MAX_MOVES ||
      !game_slide_compute (&slide, &self->position, direction))
    return FALSE;

  self->moves++;
  if (makes_first_goal (&self->position, &slide))
    self->winning_move = self->moves;

  self->position = slide.after;
  self->score += slide.points;

  return TRUE;
}

GameNewTiles
game_state_add_tiles (GameState *self)
{
  return draw_tiles (self, game_state_count_due_tiles (self));
}

void
game_state_put_tiles (GameState *self, const GameNewTiles *tiles)
{
  for (guint i = 0; i < tiles->n_cells; i++)
    game_position_set (&self->position, tiles->cells[i], tiles->exponents[i]);
}

guint
game_state_count_due_tiles (const GameState *self)
{
  guint n_free = game_position_count_free (&self->position);

  return has_ended_at_goal (self) ? 0
                                  : MIN (game_rules_get_info (self->rules)->tiles_per_move, n_free);
}

gboolean
game_state_is_opening (const GameState *self)
{
  guint n_tiles =
      game_size_count_cells (self->position.size) - game_position_count_free (&self->position);

  return self->score == 0 && n_tiles == N_OPENING_TILES &&
         game_position_get_largest (&self->position) <= 2;
}

gboolean
game_state_is_over (const GameState *self)
{
  return has_ended_at_goal (self) || self->moves >= GAME_MAX_MOVES ||
         game_position_is_stuck (&self->position);
}

gboolean
game_state_has_just_won (const GameState *self)
{
  return self->winning_move > 0 && self->winning_move == self->moves;
}
