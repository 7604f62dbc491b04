#include "game-show-command.h"

#include "game-console.h"

#include <glib/gi18n.h>
#include <stdlib.h>

int
game_show_command_run (const char *const *argv)
{
  const char *summary =
      _ ("Print the board of a game file, a position or a GNOME 2048 save; - is standard input.");
  g_autoptr (GameHistory) history = NULL;
  g_auto (GameOptions) options = { 0 };
  g_autoptr (GError) error = NULL;
  GameState state;

  if (!game_options_parse (&options, summary, NULL, argv, &error))
    return game_console_fail (error, GAME_EXIT_USAGE);

  if (options.wants_version)
    return game_console_print_version ();

  history = game_console_read_file (&options, &error);
  if (history == NULL)
    return game_console_fail (error, game_options_get_exit_status (error));

  state = game_history_get_state (history);
  game_console_print_board (&state);

  return EXIT_SUCCESS;
}
