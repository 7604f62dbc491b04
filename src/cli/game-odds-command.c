#include "game-commands.h"
#include "game-odds.h"

gboolean
game_odds_command_run (const GameArguments *arguments, GError **error)
{
  GameState state = game_history_get_state (arguments->history);
  GameTarget target;
  GameOdds odds;

  if (!game_target_find (&target, &state.position, state.rules, error) ||
      !game_odds_compute (&odds, &target, &state.position, NULL, error))
    return FALSE;

  /* Scripts read the table, so it is the same in every language. */
  g_print ("target\tleft\tright\tup\tdown\n%" G_GUINT64_FORMAT,
           game_exponent_to_value (target.tile));

  for (GameDirection i = 0; i < GAME_N_DIRECTIONS; i++)
    {
      char percent[G_ASCII_DTOSTR_BUF_SIZE];

      g_ascii_formatd (percent, sizeof percent, "%.2f", 100 * odds.values[i]);
      g_print ("\t%s", odds.values[i] >= 0 ? percent : "-");
    }

  g_print ("\n");

  return TRUE;
}
