#include "game-commands.h"
#include "game-notation.h"

void
game_show_command_print (const GameState *state)
{
  g_autofree char *table = game_notation_format_table (&state->position);

  g_print ("%sScore: %" G_GUINT64_FORMAT "\nMoves: %u\n", table, state->score, state->moves);
}

gboolean
game_show_command_run (const GameArguments *arguments, GError **error)
{
  GameState state = arguments->move != G_MAXUINT
                        ? game_history_get_state_at (arguments->history, arguments->move)
                        : game_history_get_state (arguments->history);

  game_show_command_print (&state);
  return TRUE;
}
