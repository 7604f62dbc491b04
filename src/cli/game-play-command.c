#include "game-board.h"
#include "game-commands.h"
#include "game-console.h"
#include "game-notation.h"
#include "game-phrases.h"
#include "game-recorder.h"
#include "game-strings.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

/* Far longer than any command. Dropping the rest keeps an endless line from filling memory. */
#define MAX_LINE_LENGTH 1024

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
  const char *message;
  GameDirection direction;

  if (parse_direction (command, &direction))
    message = game_board_play (board, direction) ? NULL : game_phrase_blocked (direction);
  else if (g_ascii_strcasecmp (command, "undo") == 0)
    message = game_board_undo (board) ? NULL : _ ("Nothing to undo.");
  else if (g_ascii_strcasecmp (command, "redo") == 0)
    message = game_board_redo (board) ? NULL : _ ("Nothing to redo.");
  else
    /* Translators: leave the commands "undo", "redo" and "quit" in English. */
    message =
        _ ("Invalid move. Type 1 for left, 2 for right, 3 for up, 4 for down, undo, redo or quit.");

  if (message != NULL)
    g_print ("%s\n", message);
}

/* Returns the next line of standard input, trimmed, or NULL at the end. */
static char *
read_line (void)
{
  g_autoptr (GString) line = g_string_new (NULL);
  int byte;

  /* A null byte or an overlong line leaves a "?", so that what remains is not a valid command. */
  while ((byte = getchar ()) != EOF && byte != '\n')
    if (line->len <= MAX_LINE_LENGTH)
      g_string_append_c (line, byte == '\0' || line->len == MAX_LINE_LENGTH ? '?' : (char) byte);

  if (byte == EOF && line->len == 0)
    return NULL;

  return game_str_trim (line->str);
}

/* Returns whether to read another command. */
static gboolean
run_next_command (GameBoard *board, gboolean interactive)
{
  g_autofree char *command = NULL;

  if (interactive)
    g_print ("\n%s ", _ ("Move (1 left, 2 right, 3 up, 4 down):"));

  command = read_line ();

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

  /* This runs after the handler that saves, so a move that has been printed is in the file. */
  g_signal_connect_after (board, "changed", G_CALLBACK (print_board), NULL);
  g_signal_connect (board, "won", G_CALLBACK (print_win), NULL);
  g_signal_connect (board, "lost", G_CALLBACK (print_loss), NULL);

  print_opening (board, interactive);

  /* A finished game from a file gets one command, which can be undo. */
  if (game_board_is_over (board) && game_board_get_state (board)->moves == 0)
    return;

  while (run_next_command (board, interactive))
    continue;
}

gboolean
game_play_command_run (const GameArguments *arguments, GError **error)
{
  g_autoptr (GameBoard) board = game_board_new_for_history (arguments->history);
  GameRecorder *recorder = NULL;

  if (arguments->save_path != NULL)
    {
      recorder = game_recorder_new (board, arguments->save_path, arguments->options.file, error);
      if (recorder == NULL)
        return FALSE;
    }

  play (board);

  return recorder == NULL || game_recorder_finish (recorder, error);
}
