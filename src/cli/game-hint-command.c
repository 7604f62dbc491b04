#include "game-commands.h"
#include "game-error.h"
#include "game-judgement.h"

#include <glib/gi18n.h>

gboolean
game_hint_command_run (const GameArguments *arguments, GError **error)
{
  GameState state = game_history_get_state (arguments->history);
  GameJudgement judgement;
  const GameEstimate *estimate = &judgement.estimate;

  if (game_state_is_over (&state))
    return game_set_error (error, GAME_ERROR_INVALID_GAME, 0, _ ("Game over. No move is left."));

  game_judgement_rank (&judgement, &state.position, state.rules, arguments->effort,
                       arguments->effort != GAME_EFFORT_QUICK, NULL);
  game_error_print (estimate->weights_error);
  g_print ("%s\n", game_direction_get_name (judgement.best));

  if (judgement.basis == GAME_BASIS_TOO_LARGE)
    g_printerr ("%s %s\n", _ ("This is an estimate."), _ ("The exact odds need too much memory."));

  for (guint i = 0; i < estimate->n_legal; i++)
    {
      GameDirection direction = judgement.ranking[i];
      char value[G_ASCII_DTOSTR_BUF_SIZE];

      if (judgement.basis == GAME_BASIS_ODDS)
        g_ascii_formatd (value, sizeof value, "%.2f",
                         100 * MAX (judgement.odds.values[direction], 0));
      else
        g_ascii_formatd (value, sizeof value, estimate->is_in_points ? "%.1f" : "%.4f",
                         estimate->values[direction]);

      g_print ("%s %s\n", game_direction_get_name (direction), value);
    }

  return TRUE;
}
