#include "game-play-command.h"

#include "game-board.h"
#include "game-console.h"
#include "game-options.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <unistd.h>

static gboolean
parse_direction (const char *command, GameDirection *direction)
{
  /* Both in the order of GameDirection. */
  static const char digits[] = "1234";
  static const char letters[] = "adws";

  for (GameDirection candidate = 0; candidate < GAME_N_DIRECTIONS; candidate++)
    if ((command[0] == digits[candidate] || g_ascii_tolower (command[0]) == letters[candidate]) &&
        command[1] == '\0')
      {
        *direction = candidate;
        return TRUE;
      }

  return game_direction_from_name (command, direction);
}

static void
print_board (GameBoard *board)
{
  game_console_print_board (game_board_get_state (board));
}

static void
print_win (GameBoard *board)
{
  g_autofree char *goal = g_strdup_printf ("%" G_GUINT64_FORMAT, game_board_get_goal (board));

  /* Translators: in these three, %s is the goal tile, such as 2048. */
  if (game_position_is_stuck (&game_board_get_state (board)->position))
    g_print (_("You win! You made %s with the last possible move.\n"), goal);
  else if (game_board_is_over (board))
    g_print (_("You win! You made %s.\n"), goal);
  else
    g_print (_("You win! You made %s. Keep playing, or type quit.\n"), goal);
}

static void
print_loss (void)
{
  g_print ("%s\n", _("Game over. No move is left."));
}

static void
print_opening (GameBoard *board, gboolean interactive)
{
  if (interactive)
    {
      g_autofree char *goal = g_strdup_printf ("%" G_GUINT64_FORMAT, game_board_get_goal (board));

      /* Translators: %s is the goal tile, such as 2048. Leave the command "quit" in English. */
      g_print (_("Join equal tiles to make %s. Type quit to stop.\n\n"), goal);
    }

  print_board (board);

  if (game_board_is_over (board))
    print_loss ();
}

/* Returns whether to read another command. */
static gboolean
run_next_command (GameBoard *board, gboolean interactive)
{
  g_autofree char *command = NULL;
  GameDirection direction;

  if (interactive)
    g_print ("\n%s ", _("Move (1 left, 2 right, 3 up, 4 down):"));

  command = game_console_read_line ();

  if (interactive)
    g_print ("\n");

  if (command == NULL || g_ascii_strcasecmp (command, "quit") == 0)
    return FALSE;

  if (!parse_direction (command, &direction))
    /* Translators: leave the command "quit" in English. */
    g_print ("%s\n",
             _("Invalid move. Type 1 for left, 2 for right, 3 for up, 4 for down, or quit."));
  else if (!game_board_play (board, direction))
    g_print ("%s\n", game_direction_describe_blocked (direction));

  return TRUE;
}

static void
play (const GameSetup *setup)
{
  g_autoptr (GameBoard) board = game_board_new (setup);
  gboolean interactive = isatty (STDIN_FILENO) && isatty (STDOUT_FILENO);

  g_signal_connect (board, "changed", G_CALLBACK (print_board), NULL);
  g_signal_connect (board, "won", G_CALLBACK (print_win), NULL);
  g_signal_connect (board, "lost", G_CALLBACK (print_loss), NULL);

  print_opening (board, interactive);

  while (!game_board_is_over (board) && run_next_command (board, interactive))
    continue;
}

int
game_play_command_run (const char *const *argv)
{
  const char *summary = _("Play 2048 in the console. Type one command a line: 1, 2, 3, 4; left, right, up, down;\nw, a, s, d; or quit.");
  GameSetup setup =
      game_setup_make ((GameSize){ GAME_DEFAULT_SIDE, GAME_DEFAULT_SIDE }, GAME_RULES_CLASSIC);
  g_autoptr (GError) error = NULL;
  GameOptions options;

  if (!game_options_parse (&options, summary, argv, &error))
    return game_console_print_usage_error (error);

  if (options.wants_version)
    return game_console_print_version ();

  game_options_apply (&options, &setup);
  play (&setup);

  return EXIT_SUCCESS;
}
