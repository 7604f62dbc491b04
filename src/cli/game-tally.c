#include "game-tally.h"

#include "game-notation.h"

#include <glib/gi18n.h>
#include <math.h>

void
game_tally_add (GameTally *self, const GameSeriesResult *result)
{
  double score = (double) result->end.score;
  double deviation = score - self->mean_score;

  /* Welford's method, which keeps its precision however large the scores are. */
  self->n_games++;
  self->mean_score += deviation / self->n_games;
  self->squared_deviations += deviation * (score - self->mean_score);

  self->n_wins += result->end.winning_move > 0;
  self->n_moves += result->n_moves;
  self->cpu_ms += result->cpu_ms;
  self->n_by_largest[game_position_get_largest (&result->end.position)]++;
}

static void
print_tiles_reached (const GameTally *self)
{
  guint n_reached = 0;

  for (GameExponent exponent = GAME_MAX_EXPONENT; n_reached < self->n_games; exponent--)
    {
      g_autofree char *tile = game_notation_format_tile (exponent);

      n_reached += self->n_by_largest[exponent];
      if (n_reached > 0)
        /* Translators: a tile, and in how many of all games it was made. */
        g_printerr (_ ("Reached %s: %u of %u\n"), tile, n_reached, self->n_games);
    }
}

void
game_tally_print (const GameTally *self)
{
  g_printerr (_ ("Mean score: %.2f\n"), self->mean_score);

  if (self->n_games > 1)
    g_printerr (_ ("Standard error: %.2f\n"),
                sqrt (self->squared_deviations / (self->n_games - 1) / self->n_games));

  g_printerr (_ ("Won: %u of %u\n"), self->n_wins, self->n_games);
  print_tiles_reached (self);
  g_printerr (_ ("Time per move: %.3f ms\n"), self->cpu_ms / (double) MAX (self->n_moves, 1));
}
