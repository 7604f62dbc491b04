#include "game-change.h"

static void
add_new (GameChange *self, GameCell cell, GameExponent exponent)
{
  self->tiles[self->n_tiles++] =
      (GameTileChange){ .from = cell, .to = cell, .exponent = exponent, .is_new = TRUE };
}

void
game_change_add_position (GameChange *self, const GamePosition *position)
{
  for (guint i = 0; i < game_size_count_cells (position->size); i++)
    if (position->exponents[i] != 0)
      add_new (self, game_size_get_cell (position->size, i), position->exponents[i]);
}

void
game_change_add_slide (GameChange *self, const GamePosition *before, GameDirection direction)
{
  GameWalk walk;

  game_walk_compute (&walk, before, direction);

  for (const GameStep *step = walk.steps; step < walk.steps + walk.n_steps; step++)
    {
      self->tiles[self->n_tiles++] = (GameTileChange){
        .from = step->from,
        .to = step->to,
        .exponent = (GameExponent) (game_position_get (before, step->from) + step->updated),
        .dissolve = step->dissolve,
        .updated = step->updated,
      };
    }
}

void
game_change_add_new_tiles (GameChange *self, const GameNewTiles *tiles)
{
  for (guint i = 0; i < tiles->n_cells; i++)
    add_new (self, tiles->cells[i], tiles->exponents[i]);
}

void
game_change_add_undo (GameChange *self, const GamePosition *earlier, const GameTurn *turn)
{
  GameWalk walk;

  for (guint i = 0; i < turn->tiles.n_cells; i++)
    {
      GameCell cell = turn->tiles.cells[i];

      self->tiles[self->n_tiles++] = (GameTileChange){
        .from = cell, .to = cell, .exponent = turn->tiles.exponents[i], .dissolve = TRUE
      };
    }

  game_walk_compute (&walk, earlier, turn->direction);

  for (const GameStep *step = walk.steps; step < walk.steps + walk.n_steps; step++)
    {
      self->tiles[self->n_tiles++] = (GameTileChange){
        .from = step->to,
        .to = step->from,
        .exponent = game_position_get (earlier, step->from),
        .is_new = step->dissolve,
      };
    }
}

void
game_change_apply (GameChange *self, GArray *tiles, GameTileId *last_id)
{
  GameTileId ids[GAME_MAX_SIDE][GAME_MAX_SIDE] = { 0 };

  for (guint i = 0; i < tiles->len; i++)
    {
      const GameTile *tile = &g_array_index (tiles, GameTile, i);

      ids[tile->cell.row][tile->cell.column] = tile->id;
    }

  g_array_set_size (tiles, 0);

  for (guint i = 0; i < self->n_tiles; i++)
    {
      GameTileChange *change = &self->tiles[i];

      change->id = change->is_new ? ++*last_id : ids[change->from.row][change->from.column];

      if (!change->dissolve)
        g_array_append_vals (tiles, &(GameTile){ change->id, change->to, change->exponent }, 1);
    }
}
