#include "game-commands.h"
#include "game-console.h"
#include "game-error.h"

#include <glib/gi18n.h>

gboolean
game_hint_command_run (const GameArguments *arguments, GError **error)
{
  GameState state = game_history_get_state (arguments->history);
  GameEstimate estimate;

  if (game_state_is_over (&state))
    return game_set_error (error, GAME_ERROR_INVALID_GAME, 0, _ ("Game over. No move is left."));

  game_estimate_compute (&estimate, &state.position, state.rules, arguments->effort, NULL);
  game_estimate_prefer_order (&estimate, &state.position);
  game_console_print_error (estimate.weights_error);
  g_print ("%s\n", game_direction_get_name (estimate.ranking[0]));

  for (guint i = 0; i < estimate.n_legal; i++)
    {
      char value[G_ASCII_DTOSTR_BUF_SIZE];

      g_ascii_formatd (value, sizeof value, estimate.is_in_points ? "%.1f" : "%.4f",
                       estimate.values[estimate.ranking[i]]);
      g_print ("%s %s\n", game_direction_get_name (estimate.ranking[i]), value);
    }

  return TRUE;
}
