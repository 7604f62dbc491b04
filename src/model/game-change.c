#include "game-change.h"

struct _GameChange
{
  GameCause cause;
  guint64 points;
  GArray *tiles; /* of GameTileChange */
};

G_DEFINE_BOXED_TYPE (GameChange, game_change, game_change_ref, game_change_unref)

GameChange *
game_change_new (void)
{
  GameChange *self = g_atomic_rc_box_new0 (GameChange);

  self->tiles = g_array_new (FALSE, FALSE, sizeof (GameTileChange));
  return self;
}

GameChange *
game_change_ref (GameChange *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
game_change_clear (gpointer data)
{
  GameChange *self = data;

  g_array_unref (self->tiles);
}

void
game_change_unref (GameChange *self)
{
  g_atomic_rc_box_release_full (self, game_change_clear);
}

GameCause
game_change_get_cause (const GameChange *self)
{
  return self->cause;
}

guint64
game_change_get_points (const GameChange *self)
{
  return self->points;
}

const GameTileChange *
game_change_get_tiles (const GameChange *self, guint *n_tiles)
{
  *n_tiles = self->tiles->len;
  return (const GameTileChange *) self->tiles->data;
}

static void
add_new (GameChange *self, GameCell cell, GameExponent exponent)
{
  GameTileChange tile = { .from = cell, .to = cell, .exponent = exponent, .is_new = TRUE };

  g_array_append_val (self->tiles, tile);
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
      GameTileChange tile = {
        .from = step->from,
        .to = step->to,
        .exponent = (GameExponent) (game_position_get (before, step->from) + step->updated),
        .dissolve = step->dissolve,
        .updated = step->updated,
      };

      g_array_append_val (self->tiles, tile);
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
      GameTileChange tile = {
        .from = cell, .to = cell, .exponent = turn->tiles.exponents[i], .dissolve = TRUE
      };

      g_array_append_val (self->tiles, tile);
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

      g_array_append_val (self->tiles, tile);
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

  for (guint i = 0; i < self->tiles->len; i++)
    {
      GameTileChange *change = &g_array_index (self->tiles, GameTileChange, i);

      change->id = change->is_new ? ++*last_id : ids[change->from.row][change->from.column];

      if (!change->dissolve)
        g_array_append_vals (tiles, &(GameTile){ change->id, change->to, change->exponent }, 1);
    }
}

void
game_change_set_outcome (GameChange *self, GameCause cause, guint64 points)
{
  self->cause = cause;
  self->points = points;
}
