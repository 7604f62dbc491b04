#include "game-slide.h"

#include <string.h>

/* Closes the gaps, merges pairs and returns the points. The loops avoid "if" because opening a game
 * replays every move, and the processor cannot predict branches that depend on tiles. */
static guint64
slide_line (const GameExponent *before, GameExponent *after, GameLine line)
{
  GameExponent tiles[GAME_MAX_SIDE + 1];
  gsize n_tiles = 0;
  guint64 points = 0;

  for (gssize i = 0, place = line.first; i < line.length; i++, place += line.stride)
    {
      GameExponent exponent = before[place];

      tiles[n_tiles] = exponent;
      n_tiles += exponent != 0;
    }

  tiles[n_tiles] = 0;
  after += line.first;

  for (gsize i = 0; i < n_tiles; i++, after += line.stride)
    {
      gsize merges = tiles[i] == tiles[i + 1];
      gsize exponent = tiles[i] + merges;

      *after = (GameExponent) exponent;
      points += (guint64) merges << exponent;
      i += merges;
    }

  return points;
}

gboolean
game_slide_compute (GameSlide *self, const GamePosition *before, GameDirection direction)
{
  GameSize size = before->size;

  self->points = 0;
  self->after.size = size;
  memset (self->after.exponents, 0, game_size_count_cells (size));

  for (int index = 0; index < game_line_count (size, direction); index++)
    self->points += slide_line (before->exponents, self->after.exponents,
                                game_line_get (size, direction, index));

  return !game_position_equal (before, &self->after);
}
