#include "game-board.h"
#include "game-commands.h"
#include "game-disk.h"
#include "game-error.h"
#include "game-file-writer.h"
#include "game-file.h"
#include "game-hint-text.h"
#include "game-journal.h"
#include "game-notation.h"
#include "game-phrases.h"
#include "game-strings.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* Far longer than any command. Dropping the rest keeps an endless line from filling memory. */
#define MAX_LINE_LENGTH 1024

typedef struct
{
  GameBoard *board;
  GameHistory *history; /* the board's */
  gboolean warns;
  gboolean may_solve;
  int held; /* the GameDirection of the last command if it got a warning, or GAME_NO_DIRECTION */
} Player;

static gboolean
parse_direction (const char *command, GameDirection *direction)
{
  static const char keys[] = "1234adws"; /* twice in the order of GameDirection */
  const char *key = strlen (command) == 1 ? strchr (keys, g_ascii_tolower (*command)) : NULL;

  if (key == NULL)
    return game_direction_from_name (command, direction);

  *direction = (GameDirection) ((key - keys) % GAME_N_DIRECTIONS);
  return TRUE;
}

static void
print_board (GameBoard *board)
{
  game_show_command_print (game_board_get_state (board));
}

static void
print_win (GameBoard *board, const char *goal)
{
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
print_opening (GameBoard *board, const char *goal, gboolean interactive)
{
  if (interactive)
    /* Translators: %s is the goal tile, such as 2048. Leave the command "quit" in English. */
    g_print (_ ("Merge equal tiles to make %s. Type quit to stop.\n\n"), goal);

  print_board (board);

  if (game_board_is_over (board) && game_state_has_just_won (game_board_get_state (board)))
    print_win (board, goal);
  else if (game_board_is_over (board))
    print_loss ();
}

/* Returns whether the slide got a warning. */
static gboolean
warn (Player *self, GameDirection direction)
{
  const GameState *state = game_board_get_state (self->board);
  g_autofree char *text = NULL;
  int habit = GAME_NO_HABIT;
  GameJudgement judgement;

  if (!self->warns || game_state_is_over (state))
    return FALSE;

  /* One solve answers all the moves to its target. After one that failed, none is tried. */
  game_judgement_rank (&judgement, &state->position, state->rules, GAME_EFFORT_QUICK,
                       self->may_solve, NULL);
  self->may_solve &= judgement.basis != GAME_BASIS_TOO_LARGE;

  if (!game_judgement_warns (&judgement, &state->position, state->rules, direction))
    return FALSE;

  text = game_warning_text_format (&judgement, direction, &habit);
  g_print ("%s\n", text);
  game_history_add_assist (self->history, GAME_ASSIST_WARNING);
  self->held = (int) direction;

  return TRUE;
}

static void
run_command (Player *self, const char *command)
{
  GameBoard *board = self->board;
  int held = self->held;
  const char *message;
  GameDirection direction;

  self->held = GAME_NO_DIRECTION;

  if (parse_direction (command, &direction))
    message =
        ((int) direction != held && warn (self, direction)) || game_board_play (board, direction)
            ? NULL
            : game_phrase_blocked (direction);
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
ask (gboolean interactive)
{
  g_autoptr (GString) line = g_string_new (NULL);
  int byte;

  if (interactive)
    g_print ("\n%s ", _ ("Move (1 left, 2 right, 3 up, 4 down):"));

  /* A null byte or an overlong line leaves a "?", so that what remains is not a valid command. */
  while ((byte = getchar ()) != EOF && byte != '\n')
    if (line->len <= MAX_LINE_LENGTH)
      g_string_append_c (line, byte == '\0' || line->len == MAX_LINE_LENGTH ? '?' : (char) byte);

  if (interactive)
    g_print ("\n");

  return byte != EOF || line->len > 0 ? game_str_trim (line->str) : NULL;
}

/* `on_save`, which may be NULL, gets `data` and each change before that is printed. */
static void
play (GameHistory *history, gboolean warns, GCallback on_save, gpointer data)
{
  g_autofree char *goal =
      game_notation_format_tile (game_rules_get_goal (game_history_get_kind (history).size));
  g_autoptr (GameBoard) board = game_board_new_for_history (history);
  gboolean interactive = isatty (STDIN_FILENO) && isatty (STDOUT_FILENO);
  Player player = { board, history, warns, TRUE, GAME_NO_DIRECTION };

  if (on_save != NULL)
    g_signal_connect_swapped (board, "save", on_save, data);
  g_signal_connect (board, "changed", G_CALLBACK (print_board), NULL);
  g_signal_connect (board, "won", G_CALLBACK (print_win), goal);
  g_signal_connect (board, "lost", G_CALLBACK (print_loss), NULL);

  print_opening (board, goal, interactive);

  /* A finished game from a file gets one command, which can be undo. */
  if (game_board_is_over (board) && game_board_get_state (board)->moves == 0)
    return;

  do
    {
      g_autofree char *command = ask (interactive);

      if (command == NULL || g_ascii_strcasecmp (command, "quit") == 0)
        return;

      run_command (&player, command);
    }
  while (!game_board_is_over (board));
}

/* What --save needs to keep its file in step with the board. */
typedef struct
{
  GFile *file;
  GameJournal *journal;
  const GameHistory *original; /* the game as it was read, while this file is its only copy */
  gboolean needs_backup;
  gboolean is_failing;
} Recorder;

static gboolean
is_same_file (const char *a, const char *b)
{
  GStatBuf a_status;
  GStatBuf b_status;

  return a != NULL && g_stat (a, &a_status) == 0 && g_stat (b, &b_status) == 0 &&
         a_status.st_dev == b_status.st_dev && a_status.st_ino == b_status.st_ino;
}

/* Whether the move just made took the place of a different one in the original. */
static gboolean
has_replaced_move (const GameHistory *history, const GameHistory *original)
{
  guint index = game_history_get_cursor (history) - 1;

  return index < game_history_get_length (original) &&
         memcmp (game_history_get_turn (history, index), game_history_get_turn (original, index),
                 sizeof (GameTurn)) != 0;
}

static gboolean
recorder_write (Recorder *self, GError **error)
{
  if (self->needs_backup && !game_file_back_up (self->file, error))
    return FALSE;

  self->needs_backup = FALSE;
  return game_journal_write (self->journal, error);
}

static void
record_change (Recorder *self, const GameChange *change)
{
  GameCause cause = change->cause;
  g_autoptr (GError) error = NULL;

  if (cause == GAME_CAUSE_MOVE && self->original != NULL &&
      has_replaced_move (self->journal->history, self->original))
    {
      self->needs_backup = TRUE;
      self->original = NULL;
    }

  game_journal_record (self->journal, cause);

  if (!recorder_write (self, &error) && !self->is_failing)
    {
      g_prefix_error (&error, "%s: ", _ ("The game is not being saved"));
      game_error_print (error);
    }

  self->is_failing = error != NULL;
}

static gboolean
play_and_save (const GameArguments *arguments, GError **error)
{
  const char *const paths[] = { arguments->save_path, NULL };
  g_autoptr (GFile) file = g_file_new_for_path (arguments->save_path);
  Recorder recorder = { .file = file };
  gboolean saved;

  if (!game_file_write (file, arguments->history, error))
    return FALSE;

  /* The journal reads the file back, and the board plays on what the journal has read. */
  recorder.journal = game_journal_open (arguments->save_path, NULL, error);
  if (recorder.journal == NULL)
    return FALSE;

  if (is_same_file (arguments->options.file, arguments->save_path))
    recorder.original = arguments->history;

  /* The rest of the input is still played and saved if the reader of the output goes away. */
  signal (SIGPIPE, SIG_IGN);

  play (recorder.journal->history, arguments->warns, G_CALLBACK (record_change), &recorder);

  saved = recorder_write (&recorder, error) && game_disk_flush (paths, error);
  game_file_prefix_error (arguments->save_path, error);
  game_journal_free (recorder.journal);

  return saved;
}

gboolean
game_play_command_run (const GameArguments *arguments, GError **error)
{
  if (arguments->save_path != NULL)
    return play_and_save (arguments, error);

  play (arguments->history, arguments->warns, NULL, NULL);
  return TRUE;
}
