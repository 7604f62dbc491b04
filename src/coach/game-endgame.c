#include "game-endgame.h"

#include <string.h>

#define MEAN_NEW_TILE 2.2

gboolean
game_endgame_relabel (GamePosition *position, guint n_tiles)
{
  guint n_cells = game_size_count_cells (position->size);
  guint64 large = 0; /* a bit for each exponent */
  int n_large = 0;

  for (guint i = 0; i < n_cells; i++)
    if (position->exponents[i] >= GAME_ENDGAME_LOWEST)
      {
        large |= (guint64) 1 << position->exponents[i];
        n_large++;
      }

  if (n_large != (int) n_tiles || __builtin_popcountll (large) < n_large)
    return FALSE;

  for (guint i = 0; i < n_cells; i++)
    if (position->exponents[i] >= GAME_ENDGAME_LOWEST)
      {
        int rank = __builtin_popcountll (large >> position->exponents[i]);

        position->exponents[i] = (GameExponent) (GAME_ENDGAME_GOAL - rank);
      }

  return TRUE;
}

gboolean
game_endgame_match (GamePosition *position)
{
  gboolean has_1024 = memchr (position->exponents, GAME_ENDGAME_LOWEST,
                              game_size_count_cells (position->size)) != NULL;

  /* Half way to the 2048, its first 1024 is a fifth large tile. */
  return game_endgame_relabel (position, GAME_ENDGAME_N_TILES + 1) ||
         (!has_1024 && game_endgame_relabel (position, GAME_ENDGAME_N_TILES));
}

guint
game_endgame_count_moves (const GamePosition *position)
{
  guint64 goal = game_exponent_to_value (GAME_ENDGAME_GOAL);

  return (guint) ((double) (goal - MIN (game_position_get_sum (position), goal)) / MEAN_NEW_TILE);
}
