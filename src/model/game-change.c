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

/* The merge candidate is the last tile that came to rest. The next tile dissolves into it if they
 * are equal and it has not merged yet. Otherwise that tile stops and becomes the candidate. */
static void
walk_line (GameChange *self, const GamePosition *before, GameLine line)
{
  GameTileChange *candidate = NULL;
  int first_free = line.first;

  for (int i = 0, place = line.first; i < line.length; i++, place += line.stride)
    {
      GameTileChange *tile;

      if (before->exponents[place] == 0)
        continue;

      tile = &self->tiles[self->n_tiles++];
      *tile = (GameTileChange){ .from = game_size_get_cell (before->size, (guint) place),
                                .exponent = before->exponents[place] };

      if (candidate != NULL && !candidate->updated && candidate->exponent == tile->exponent)
        {
          tile->to = candidate->to;
          tile->dissolve = candidate->updated = TRUE;
          candidate->exponent++;
        }
      else
        {
          tile->to = game_size_get_cell (before->size, (guint) first_free);
          first_free += line.stride;
          candidate = tile;
        }
    }
}

void
game_change_add_slide (GameChange *self, const GamePosition *before, GameDirection direction)
{
  for (int index = 0; index < game_line_count (before->size, direction); index++)
    walk_line (self, before, game_line_get (before->size, direction, index));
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
  game_change_add_new_tiles (self, &turn->tiles);
  game_change_add_slide (self, earlier, turn->direction);

  for (GameTileChange *tile = self->tiles; tile < self->tiles + self->n_tiles; tile++)
    *tile = (GameTileChange){ .from = tile->to,
                              .to = tile->from,
                              .exponent = (GameExponent) (tile->exponent - tile->updated),
                              .dissolve = tile->is_new,
                              .is_new = tile->dissolve };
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
