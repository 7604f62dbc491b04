#include "game-slide.h"

#include "game-line.h"

/* Opening a game replays every move, so the two loops below avoid branching on the tiles, which a
 * processor cannot predict. */
static int
find_tiles (const GamePosition *position, GameLine line, guint8 *places)
{
  int n_tiles = 0;

  for (int i = 0, place = line.first; i < line.length; i++, place += line.stride)
    {
      places[n_tiles] = (guint8) place;
      n_tiles += position->exponents[place] != 0;
    }

  return n_tiles;
}

/* The merge candidate is the tile that came to rest last. The next tile dissolves into it if the
 * two are equal and it has not merged yet, and otherwise stops beside it and takes its role. */
static void
slide_line (GameSlide *self, const GamePosition *before, GameLine line)
{
  guint8 places[GAME_MAX_SIDE] = { 0 };
  int n_tiles = find_tiles (before, line, places);
  GameStep *steps = &self->steps[self->n_steps];
  int candidate = 0; /* its exponent, or 0 once it has merged */
  int to = line.first - line.stride;
  guint64 points = 0;

  for (int i = 0; i < n_tiles; i++)
    {
      int exponent = before->exponents[places[i]];
      gboolean merges = exponent == candidate;

      to += !merges * line.stride;
      steps[i] = (GameStep){ .from = places[i], .to = (guint8) to, .dissolve = (guint8) merges };
      steps[i - merges].updated = (guint8) merges;
      self->after.exponents[to] = (GameExponent) (exponent + merges);

      points += (guint64) merges << (exponent + 1);
      candidate = !merges * exponent;
    }

  self->points += points;
  self->n_steps += (guint) n_tiles;
}

gboolean
game_slide_compute (GameSlide *self, const GamePosition *before, GameDirection direction)
{
  GameSize size = before->size;

  self->after = (GamePosition){ .size = size };
  self->points = 0;
  self->n_steps = 0;

  for (int index = 0; index < game_line_count (size, direction); index++)
    slide_line (self, before, game_line_get (size, direction, index));

  return !game_position_equal (before, &self->after);
}
