#include "game-position.h"

#include <string.h>

gboolean
game_position_equal (const GamePosition *a, const GamePosition *b)
{
  return game_size_equal (a->size, b->size) &&
         memcmp (a->exponents, b->exponents, game_size_count_cells (a->size)) == 0;
}

guint
game_position_count_free (const GamePosition *self)
{
  guint n_free = 0;

  for (guint i = 0; i < game_size_count_cells (self->size); i++)
    n_free += self->exponents[i] == 0;

  return n_free;
}

GameExponent
game_position_get_largest (const GamePosition *self)
{
  GameExponent largest = 0;

  for (guint i = 0; i < game_size_count_cells (self->size); i++)
    largest = MAX (largest, self->exponents[i]);

  return largest;
}

guint64
game_position_get_sum (const GamePosition *self)
{
  guint64 sum = 0;

  for (guint i = 0; i < game_size_count_cells (self->size); i++)
    sum += game_exponent_to_value (self->exponents[i]);

  return sum;
}

gboolean
game_position_is_empty (const GamePosition *self)
{
  return game_position_get_largest (self) == 0;
}

gboolean
game_position_is_stuck (const GamePosition *self)
{
  for (guint8 row = 0; row < self->size.rows; row++)
    for (guint8 column = 0; column < self->size.columns; column++)
      {
        const GameExponent *tile =
            &self->exponents[game_size_get_index (self->size, (GameCell){ row, column })];

        if (*tile == 0 || (column > 0 && *tile == tile[-1]) ||
            (row > 0 && *tile == tile[-self->size.columns]))
          return FALSE;
      }

  return TRUE;
}

gboolean
game_position_is_cornered (const GamePosition *self)
{
  GameExponent largest = game_position_get_largest (self);
  guint n_cells = game_size_count_cells (self->size);
  guint width = self->size.columns;

  return self->exponents[0] == largest || self->exponents[width - 1] == largest ||
         self->exponents[n_cells - width] == largest || self->exponents[n_cells - 1] == largest;
}
