#include "game-symmetry.h"

#include <string.h>

GameCell
game_symmetry_apply_to_cell (GameSymmetry self, GameSize size, GameCell cell)
{
  if (self & GAME_SYMMETRY_MIRROR)
    cell.column = (guint8) (size.columns - 1 - cell.column);
  if (self & GAME_SYMMETRY_FLIP)
    cell.row = (guint8) (size.rows - 1 - cell.row);

  return self & GAME_SYMMETRY_TRANSPOSE ? (GameCell){ cell.column, cell.row } : cell;
}

GamePosition
game_symmetry_apply (GameSymmetry self, const GamePosition *position)
{
  GameSize size = position->size;
  GameSize transposed = { size.columns, size.rows };
  GamePosition image = { .size = self & GAME_SYMMETRY_TRANSPOSE ? transposed : size };

  for (guint8 row = 0; row < size.rows; row++)
    for (guint8 column = 0; column < size.columns; column++)
      game_position_set (&image,
                         game_symmetry_apply_to_cell (self, size, (GameCell){ row, column }),
                         game_position_get (position, (GameCell){ row, column }));

  return image;
}

/* A direction's low bit says which way it goes along its axis, and the next bit which axis. */
GameDirection
game_symmetry_apply_to_direction (GameSymmetry self, GameDirection direction)
{
  if (self & (direction >= GAME_DIRECTION_UP ? GAME_SYMMETRY_FLIP : GAME_SYMMETRY_MIRROR))
    direction ^= 1;

  return self & GAME_SYMMETRY_TRANSPOSE ? direction ^ 2 : direction;
}

/* Only the two quarter turns are not their own inverses, but each other's. */
GameSymmetry
game_symmetry_invert (GameSymmetry self)
{
  gboolean is_quarter_turn = self == (GAME_SYMMETRY_TRANSPOSE | GAME_SYMMETRY_MIRROR) ||
                             self == (GAME_SYMMETRY_TRANSPOSE | GAME_SYMMETRY_FLIP);

  return is_quarter_turn ? self ^ (GAME_SYMMETRY_MIRROR | GAME_SYMMETRY_FLIP) : self;
}

GameCanonical
game_symmetry_find_canonical (const GamePosition *position)
{
  GameCanonical canonical = { .position = *position };

  /* Positions are compared by their number of rows, and then by their tiles. */
  gsize n_bytes = offsetof (GamePosition, exponents) + game_size_count_cells (position->size);

  for (GameSymmetry symmetry = 0; symmetry < GAME_N_SYMMETRIES; symmetry++)
    {
      GamePosition image = game_symmetry_apply (symmetry, position);
      int order =
          symmetry == GAME_SYMMETRY_IDENTITY ? -1 : memcmp (&image, &canonical.position, n_bytes);

      if (order < 0)
        canonical.position = image;

      for (GameDirection i = 0; i < GAME_N_DIRECTIONS && order <= 0; i++)
        if (order < 0 || game_symmetry_apply_to_direction (symmetry, i) < canonical.directions[i])
          canonical.directions[i] = game_symmetry_apply_to_direction (symmetry, i);
    }

  return canonical;
}
