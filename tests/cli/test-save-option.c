#include "game-file.h"
#include "test-run.h"
#include "test-support.h"

#include <fcntl.h>
#include <glib-unix.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define MOVES "1\n3\n2\n4\n1\n3\n2\n4\n"
#define N_MOVES 8

#define PLAY "play --size 8 --seed 1"
#define AUTOPLAY "autoplay --size 8 --seed 1 --effort quick"

typedef enum
{
  OUTPUT_READER_GONE,
  OUTPUT_CLOSED,
  OUTPUT_DISK_FULL,
  OUTPUT_READER_STALLED,
} Output;

static void
close_outputs (gpointer data)
{
  close (STDOUT_FILENO);
  close (STDERR_FILENO);
}

static void
fill_pipe (int fd)
{
  g_assert_true (g_unix_set_fd_nonblocking (fd, TRUE, NULL));
  while (write (fd, "x", 1) == 1)
    continue;
  g_assert_true (g_unix_set_fd_nonblocking (fd, FALSE, NULL));
}

/* Starts the command with MOVES as its input, and with an output that does not work. */
static GSubprocess *
start (const char *command, const char *path, Output output)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autofree char *command_line = g_strdup_printf ("twenty48-cli %s --save '%s'", command, path);
  g_autofree char *input = test_write_file ("input", MOVES, -1);
  g_auto (GStrv) argv = test_command (command_line);
  int ends[2];

  g_subprocess_launcher_set_stdin_file_path (launcher, input);

  if (output == OUTPUT_CLOSED)
    g_subprocess_launcher_set_child_setup (launcher, close_outputs, NULL, NULL);
  else if (output == OUTPUT_DISK_FULL)
    g_subprocess_launcher_set_stdout_file_path (launcher, "/dev/full");
  else
    {
      g_assert_true (g_unix_open_pipe (ends, FD_CLOEXEC, NULL));
      g_subprocess_launcher_take_stdout_fd (launcher, ends[1]);

      if (output == OUTPUT_READER_GONE)
        close (ends[0]);
      else
        {
          /* The program itself holds the end that nobody reads. */
          fill_pipe (ends[1]);
          g_subprocess_launcher_take_fd (launcher, ends[0], STDERR_FILENO + 1);
        }
    }

  return g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, NULL);
}

/* Returns -1 unless the file is a whole game. */
static int
count_moves (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GameHistory) history = game_file_read (file, GAME_RULES_CLASSIC, NULL, NULL);

  return history != NULL ? (int) game_history_get_length (history) : -1;
}

static void
wait_for_moves (GSubprocess *process, const char *path, int n_moves)
{
  gint64 deadline = g_get_monotonic_time () + 30 * G_TIME_SPAN_SECOND;

  while (count_moves (path) < n_moves && g_get_monotonic_time () < deadline)
    g_usleep (G_TIME_SPAN_MILLISECOND);

  if (count_moves (path) < n_moves)
    g_subprocess_force_exit (process);

  g_assert_cmpint (count_moves (path), >=, n_moves);
}

static void
assert_saved_whatever_the_output (const char *command)
{
  for (Output output = 0; output < OUTPUT_READER_STALLED; output++)
    {
      g_autofree char *path = test_write_file ("game", "", 0);
      g_autoptr (GSubprocess) process = start (command, path, output);

      g_assert_true (g_subprocess_wait (process, NULL, NULL));
      g_assert_cmpint (count_moves (path), ==, N_MOVES);
      g_assert_true (g_subprocess_get_if_exited (process));
      g_assert_cmpint (g_subprocess_get_exit_status (process), ==, 1);
    }
}

static void
test_play_saves_whatever_the_output (void)
{
  assert_saved_whatever_the_output (PLAY);
}

static void
test_autoplay_saves_whatever_the_output (void)
{
  assert_saved_whatever_the_output (AUTOPLAY " --max-moves " G_STRINGIFY (N_MOVES));
}

static void
test_autoplay_saves_while_the_reader_stalls (void)
{
  g_autofree char *path = test_write_file ("game", "", 0);
  g_autoptr (GSubprocess) process =
      start (AUTOPLAY " --max-moves " G_STRINGIFY (N_MOVES), path, OUTPUT_READER_STALLED);

  wait_for_moves (process, path, N_MOVES);
  g_subprocess_send_signal (process, SIGTERM);
  g_assert_true (g_subprocess_wait (process, NULL, NULL));
}

static void
test_interrupted_autoplay_saves_and_ends (void)
{
  for (Output output = 0; output <= OUTPUT_READER_STALLED; output++)
    {
      g_autofree char *path = test_write_file ("game", "", 0);
      g_autoptr (GSubprocess) process = start (AUTOPLAY, path, output);

      wait_for_moves (process, path, 0);
      g_subprocess_send_signal (process, SIGINT);
      wait_for_moves (process, path, 1);
      g_assert_true (g_subprocess_wait (process, NULL, NULL));
    }
}

/* Runs the command from the file, and saves to it. */
static void
continue_in_place (const char *command, const char *path, const char *input)
{
  g_autofree char *command_line =
      g_strdup_printf ("twenty48-cli %s --save '%s' '%s'", command, path, path);
  g_autoptr (TestRun) run = test_run (command_line, input);

  g_assert_cmpint (run->status, ==, 0);
}

static void
test_source_that_is_no_game_file_is_kept (void)
{
  static const char *const commands[] = { "play", "autoplay --max-moves 1" };
  static const char *const sources[] = { "2 2 .\n. . .\n", "2 3\n2 2 0\n0 0 0\n12\n" };

  for (gsize c = 0; c < G_N_ELEMENTS (commands); c++)
    for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
      {
        g_autofree char *path = test_write_file ("source", sources[i], -1);
        g_autofree char *backup = g_strconcat (path, "~", NULL);
        g_autofree char *text = NULL;

        continue_in_place (commands[c], path, "1\n");
        g_assert_cmpint (count_moves (path), ==, 1);
        text = test_read_file (backup);
        g_assert_cmpstr (text, ==, sources[i]);
        g_assert_no_errno (g_unlink (backup));
      }
}

static void
test_replaced_moves_are_kept (void)
{
  static const struct
  {
    const char *command;
    const char *input;
    gboolean replaces;
  } cases[] = {
    { "play", "4\n3\nundo\n1\n", TRUE },
    { "autoplay --max-moves 20 --effort quick", "", TRUE },
    { "play", "1\nredo\n", FALSE },
    { "play", "redo\nredo\nredo\nredo\n1\nundo\n3\n", FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = test_write_file ("game", "", 0);
      g_autofree char *backup = g_strconcat (path, "~", NULL);
      g_autofree char *second_backup = g_strconcat (path, ".~1~", NULL);
      g_autofree char *command_line = g_strdup_printf ("twenty48-cli " PLAY " --save '%s'", path);
      g_autoptr (TestRun) run = test_run (command_line, MOVES "undo\nundo\nundo\nundo\n");

      g_assert_cmpint (run->status, ==, 0);
      continue_in_place (cases[i].command, path, cases[i].input);
      g_assert_cmpint (count_moves (backup), ==, cases[i].replaces ? N_MOVES : -1);
      g_assert_false (g_file_test (second_backup, G_FILE_TEST_EXISTS));
      g_unlink (backup);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/save/play-saves-whatever-the-output", test_play_saves_whatever_the_output);
  test_add ("/save/autoplay-saves-whatever-the-output", test_autoplay_saves_whatever_the_output);
  test_add ("/save/autoplay-saves-while-the-reader-stalls",
            test_autoplay_saves_while_the_reader_stalls);
  test_add ("/save/interrupted-autoplay-saves-and-ends", test_interrupted_autoplay_saves_and_ends);
  test_add ("/save/source-that-is-no-game-file-is-kept", test_source_that_is_no_game_file_is_kept);
  test_add ("/save/replaced-moves-are-kept", test_replaced_moves_are_kept);

  return g_test_run ();
}
