#include "game-hint-command.h"

#include "game-coaching.h"
#include "game-console.h"
#include "game-error.h"

#include <glib/gi18n.h>
#include <stdlib.h>

static int
print_hint (const GameState *state, GameEffort effort)
{
  g_autoptr (GError) error = NULL;
  GameAdvice advice;

  if (game_state_is_over (state))
    {
      game_set_error (&error, GAME_ERROR_INVALID_GAME, 0, _ ("Game over. No move is left."));
      return game_console_fail (error, EXIT_FAILURE);
    }

  game_advice_compute (&advice, &state->position, state->rules, effort, NULL);
  game_console_warn (advice.weights_error);
  g_print ("%s\n", game_direction_get_name (advice.ranking[0]));

  for (guint i = 0; i < advice.n_legal; i++)
    {
      char value[G_ASCII_DTOSTR_BUF_SIZE];

      g_ascii_formatd (value, sizeof value, advice.is_in_points ? "%.1f" : "%.4f",
                       advice.values[advice.ranking[i]]);
      g_print ("%s %s\n", game_direction_get_name (advice.ranking[i]), value);
    }

  return EXIT_SUCCESS;
}

int
game_hint_command_run (const char *const *argv)
{
  const char *summary = _ ("Print the best direction, and then each direction with its value.");
  g_autofree char *effort_name = NULL;
  const GOptionEntry more[] = { game_coaching_get_effort_entry (&effort_name),
                                G_OPTION_ENTRY_NULL };
  g_autoptr (GameHistory) history = NULL;
  g_auto (GameOptions) options = { 0 };
  g_autoptr (GError) error = NULL;
  GameEffort effort;
  GameState state;

  if (!game_options_parse (&options, summary, more, argv, &error) ||
      !game_coaching_parse_effort (effort_name, &effort, &error))
    return game_console_fail (error, GAME_EXIT_USAGE);

  if (options.wants_version)
    return game_console_print_version ();

  history = game_console_read_or_deal (&options, &error);
  if (history == NULL)
    return game_console_fail (error, game_options_get_exit_status (error));

  state = game_history_get_state (history);

  return print_hint (&state, effort);
}
