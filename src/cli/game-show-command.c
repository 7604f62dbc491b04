#include "game-commands.h"
#include "game-console.h"

gboolean
game_show_command_run (const GameArguments *arguments, GError **error)
{
  GameState state = arguments->move != G_MAXUINT
                        ? game_history_get_state_at (arguments->history, arguments->move)
                        : game_history_get_state (arguments->history);

  game_console_print_board (&state);
  return TRUE;
}
