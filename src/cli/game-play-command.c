#include "game-play-command.h"

#include "game-board.h"
#include "game-console.h"
#include "game-notation.h"
#include "game-phrases.h"
#include "game-recorder.h"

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

static char *
format_goal (GameBoard *board)
{
  return game_notation_format_tile (
      game_rules_get_goal (game_board_get_state (board)->position.size));
}

static void
print_win (GameBoard *board)
{
  g_autofree char *goal = format_goal (board);

  /* Translators: in these three, %s is the goal tile, such as 2048. */
  if (game_position_is_stuck (&game_board_get_state (board)->position))
    g_print (_ ("You win! You made %s with the last possible move.\n"), goal);
  else if (game_board_is_over (board))
    g_print (_ ("You win! You made %s.\n"), goal);
  else
    g_print (_ ("You win! You made %s. Keep playing, or type quit.\n"), goal);
}

static void
print_loss (void)
{
  g_print ("%s\n", _ ("Game over. No move is left."));
}

static void
print_opening (GameBoard *board, gboolean interactive)
{
  if (interactive)
    {
      g_autofree char *goal = format_goal (board);

      /* Translators: %s is the goal tile, such as 2048. Leave the command "quit" in English. */
      g_print (_ ("Join equal tiles to make %s. Type quit to stop.\n\n"), goal);
    }

  print_board (board);

  if (game_board_is_over (board) && game_state_has_just_won (game_board_get_state (board)))
    print_win (board);
  else if (game_board_is_over (board))
    print_loss ();
}

static void
run_command (GameBoard *board, const char *command)
{
  const char *complaint;
  GameDirection direction;

  if (parse_direction (command, &direction))
    complaint = game_board_play (board, direction) ? NULL : game_phrase_blocked (direction);
  else if (g_ascii_strcasecmp (command, "undo") == 0)
    complaint = game_board_undo (board) ? NULL : _ ("Nothing to undo.");
  else if (g_ascii_strcasecmp (command, "redo") == 0)
    complaint = game_board_redo (board) ? NULL : _ ("Nothing to redo.");
  else
    /* Translators: leave the commands "undo", "redo" and "quit" in English. */
    complaint =
        _ ("Invalid move. Type 1 for left, 2 for right, 3 for up, 4 for down, undo, redo or quit.");

  if (complaint != NULL)
    g_print ("%s\n", complaint);
}

/* Returns whether to read another command. */
static gboolean
run_next_command (GameBoard *board, gboolean interactive)
{
  g_autofree char *command = NULL;

  if (interactive)
    g_print ("\n%s ", _ ("Move (1 left, 2 right, 3 up, 4 down):"));

  command = game_console_read_line ();

  if (interactive)
    g_print ("\n");

  if (command == NULL || g_ascii_strcasecmp (command, "quit") == 0)
    return FALSE;

  run_command (board, command);
  return !game_board_is_over (board);
}

static void
play (GameBoard *board)
{
  gboolean interactive = isatty (STDIN_FILENO) && isatty (STDOUT_FILENO);

  g_signal_connect (board, "changed", G_CALLBACK (print_board), NULL);
  g_signal_connect (board, "won", G_CALLBACK (print_win), NULL);
  g_signal_connect (board, "lost", G_CALLBACK (print_loss), NULL);

  print_opening (board, interactive);

  /* A finished game from a file gets one command, which can be undo. */
  if (game_board_is_over (board) && game_board_get_state (board)->moves == 0)
    return;

  while (run_next_command (board, interactive))
    continue;
}

static int
play_and_save (GameHistory *history, const char *source, const char *save_path)
{
  g_autoptr (GameBoard) board = game_board_new_for_history (history);
  g_autoptr (GError) error = NULL;
  GameRecorder *recorder = NULL;

  /* The recorder connects first, so that a move is saved before it is printed. */
  if (save_path != NULL &&
      (recorder = game_recorder_new (board, save_path, source, &error)) == NULL)
    return game_console_fail (error, EXIT_FAILURE);

  play (board);

  if (recorder != NULL && !game_recorder_finish (recorder, &error))
    return game_console_fail (error, EXIT_FAILURE);

  return EXIT_SUCCESS;
}

int
game_play_command_run (const char *const *argv)
{
  const char *summary =
      _ ("Play 2048 in the console, from the start or from FILE. Type one command a line:\n1, 2, "
         "3, 4; left, right, up, down; w, a, s, d; undo, redo or quit.");
  g_autofree char *save_path = NULL;
  const GOptionEntry more[] = {
    { "save", 0, 0, G_OPTION_ARG_FILENAME, &save_path, _ ("Save every move to this file"),
      _ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GameHistory) history = NULL;
  g_auto (GameOptions) options = { 0 };
  g_autoptr (GError) error = NULL;

  if (!game_options_parse (&options, summary, more, argv, &error))
    return game_console_fail (error, GAME_EXIT_USAGE);

  if (options.wants_version)
    return game_console_print_version ();

  history = game_console_read_or_deal (&options, &error);
  if (history == NULL)
    return game_console_fail (error, game_options_get_exit_status (error));

  return play_and_save (history, options.file, save_path);
}
