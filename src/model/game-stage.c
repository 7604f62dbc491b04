#include "game-stage.h"

#include "game-slide.h"

struct _GameStage
{
  GArray *changes;                              /* of GameTileChange */
  GameTileId ids[GAME_MAX_SIDE][GAME_MAX_SIDE]; /* of the committed tiles, by cell */
  GameTileId last_id;
};

GameStage *
game_stage_new (void)
{
  GameStage *self = g_new0 (GameStage, 1);

  self->changes = g_array_new (FALSE, FALSE, sizeof (GameTileChange));
  return self;
}

void
game_stage_free (GameStage *self)
{
  g_array_unref (self->changes);
  g_free (self);
}

void
game_stage_begin (GameStage *self, GArray *tiles, GameTileId last_id)
{
  g_array_set_size (self->changes, 0);
  self->last_id = last_id;

  for (guint i = 0; i < tiles->len; i++)
    {
      const GameTile *tile = &g_array_index (tiles, GameTile, i);

      self->ids[tile->cell.row][tile->cell.column] = tile->id;
    }
}

static void
add (GameStage *self, GameTileChange tile)
{
  tile.id = tile.is_new ? ++self->last_id : self->ids[tile.from.row][tile.from.column];
  g_array_append_val (self->changes, tile);
}

static void
add_new (GameStage *self, GameCell cell, GameExponent exponent)
{
  add (self, (GameTileChange){ .from = cell, .to = cell, .exponent = exponent, .is_new = TRUE });
}

void
game_stage_add_position (GameStage *self, const GamePosition *position)
{
  for (guint i = 0; i < game_size_count_cells (position->size); i++)
    if (position->exponents[i] != 0)
      add_new (self, game_size_get_cell (position->size, i), position->exponents[i]);
}

void
game_stage_add_slide (GameStage *self, const GamePosition *before, GameDirection direction)
{
  GameWalk walk;

  game_walk_compute (&walk, before, direction);

  for (const GameStep *step = walk.steps; step < walk.steps + walk.n_steps; step++)
    {
      GameTileChange tile = {
        .from = step->from,
        .to = step->to,
        .exponent = (GameExponent) (game_position_get (before, step->from) + step->updated),
        .dissolve = step->dissolve,
        .updated = step->updated,
      };

      add (self, tile);
    }
}

void
game_stage_add_new_tiles (GameStage *self, const GameNewTiles *tiles)
{
  for (guint i = 0; i < tiles->n_cells; i++)
    add_new (self, tiles->cells[i], tiles->exponents[i]);
}

void
game_stage_add_undo (GameStage *self, const GamePosition *earlier, const GameTurn *turn)
{
  GameWalk walk;

  for (guint i = 0; i < turn->tiles.n_cells; i++)
    {
      GameCell cell = turn->tiles.cells[i];

      add (self,
           (GameTileChange){
               .from = cell, .to = cell, .exponent = turn->tiles.exponents[i], .dissolve = TRUE });
    }

  game_walk_compute (&walk, earlier, turn->direction);

  for (const GameStep *step = walk.steps; step < walk.steps + walk.n_steps; step++)
    {
      GameTileChange tile = {
        .from = step->to,
        .to = step->from,
        .exponent = game_position_get (earlier, step->from),
        .is_new = step->dissolve,
      };

      add (self, tile);
    }
}

GameTileId
game_stage_install (GameStage *self, GArray *tiles)
{
  g_array_set_size (tiles, 0);

  for (guint i = 0; i < self->changes->len; i++)
    {
      const GameTileChange *change = &g_array_index (self->changes, GameTileChange, i);
      GameTile tile = { .id = change->id, .cell = change->to, .exponent = change->exponent };

      if (!change->dissolve)
        g_array_append_val (tiles, tile);
    }

  return self->last_id;
}

GameChange *
game_stage_make_change (GameStage *self, GameCause cause, guint64 points)
{
  return game_change_new (cause, points, self->changes);
}
