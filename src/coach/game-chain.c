#include "game-chain.h"

#include "game-slide.h"

GameExponent
game_chain_find_end (const GamePosition *position, GameExponent top)
{
  guint counts[GAME_MAX_EXPONENT + 2] = { 0 };

  for (guint i = 0; i < game_size_count_cells (position->size); i++)
    counts[position->exponents[i]]++;

  while (top > 0 && counts[top] == 1)
    top--;

  return top;
}

gboolean
game_chain_resize_gap (GamePosition *position, GameExponent lowest, int step)
{
  guint n_cells = game_size_count_cells (position->size);
  GameExponent gap = game_position_get_largest (position);

  while (gap >= lowest && memchr (position->exponents, gap, n_cells) != NULL)
    gap--;

  if (gap < lowest)
    return FALSE;

  for (guint i = 0; i < n_cells; i++)
    if (position->exponents[i] > gap)
      position->exponents[i] = (GameExponent) (position->exponents[i] + step);

  return TRUE;
}

/* Returns the exponent of the pair that ends the chain from `top`, or 0 if it is not complete. */
static GameExponent
find_pair (const GamePosition *position, GameExponent top)
{
  GameExponent end = game_chain_find_end (position, top);

  return memchr (position->exponents, end, game_size_count_cells (position->size)) != NULL ? end
                                                                                           : 0;
}

/* Keeps the tiles of the chain that have only its other tiles ahead of them. No new tile can get in
 * their way, so they slide just as they would on the real board. */
static GamePosition
keep_certain_tiles (const GamePosition *position, GameDirection direction, GameExponent pair)
{
  GamePosition kept = { position->size };

  for (int i = 0; i < game_line_count (position->size, direction); i++)
    {
      GameLine line = game_line_get (position->size, direction, i);

      for (int cell = line.first; line.length-- > 0 && position->exponents[cell] >= pair;
           cell += line.stride)
        kept.exponents[cell] = position->exponents[cell];
    }

  return kept;
}

/* NOLINTBEGIN(misc-no-recursion): each call is for a larger pair. */
static gboolean
leads_to_doubling (const GamePosition *position,
                   GameDirection direction,
                   GameExponent pair,
                   GameExponent top)
{
  GameExponent next_pair;
  GameSlide slide;

  game_slide_compute (&slide, position, direction);
  if (game_position_get_largest (&slide.after) > top)
    return TRUE;

  next_pair = find_pair (&slide.after, top);

  for (GameDirection next = 0; next < GAME_N_DIRECTIONS && next_pair > pair; next++)
    {
      GamePosition certain = keep_certain_tiles (&slide.after, next, next_pair);

      if (leads_to_doubling (&certain, next, next_pair, top))
        return TRUE;
    }

  return FALSE;
}
/* NOLINTEND(misc-no-recursion) */

gboolean
game_chain_is_sure (const GamePosition *position, GameDirection direction)
{
  GameExponent top = game_position_get_largest (position);
  GameExponent pair = find_pair (position, top);

  return pair > 0 && leads_to_doubling (position, direction, pair, top);
}
