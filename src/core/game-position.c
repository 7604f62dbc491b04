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
  const GameExponent *exponents = self->exponents;
  guint columns = self->size.columns;

  for (guint i = 0; i < game_size_count_cells (self->size); i++)
    {
      gboolean equals_left = i % columns > 0 && exponents[i] == exponents[i - 1];
      gboolean equals_above = i >= columns && exponents[i] == exponents[i - columns];

      if (exponents[i] == 0 || equals_left || equals_above)
        return FALSE;
    }

  return TRUE;
}
