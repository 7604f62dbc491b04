#include "game-console.h"

#include "game-error.h"
#include "game-notation.h"

void
game_console_print_board (const GameState *state)
{
  g_autofree char *table = game_notation_format_table (&state->position);

  g_print ("%sScore: %" G_GUINT64_FORMAT "\nMoves: %u\n", table, state->score, state->moves);
}

void
game_console_print_error (const GError *error)
{
  g_autofree char *line = error != NULL ? game_error_to_line (error) : NULL;

  if (line != NULL)
    g_printerr ("%s", line);
}
