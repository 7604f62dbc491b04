#include "game-file.h"
#include "test-run.h"
#include "test-support.h"

static TestRun *
run_with (const char *command, const char *path, const char *input)
{
  g_autofree char *quoted = g_shell_quote (path);
  g_autofree char *command_line = g_strjoin (" ", "twenty48-cli", command, quoted, NULL);

  return test_run (command_line, input);
}

static void
test_saved_game_shows_and_goes_on (void)
{
  g_autofree char *path = test_write_file ("a game", "", 0);
  g_autofree char *quoted = g_shell_quote (path);
  g_autofree char *resume = g_strconcat ("play --save ", quoted, NULL);
  g_autofree char *backup = g_strconcat (path, "~", NULL);
  g_autoptr (TestRun) played = run_with ("play --size 6 --seed 5 --save", path, "3\n1\n4\nundo\n");
  g_autoptr (TestRun) shown = run_with ("show", path, "");
  g_autoptr (TestRun) resumed = run_with (resume, path, "redo\n2\n");
  g_autoptr (TestRun) shown_again = run_with ("show", path, "");
  g_autoptr (TestRun) straight = test_run ("twenty48-cli play --size 6 --seed 5", "3\n1\n4\n2\n");

  assert_contains (shown->out, "Moves: 2\n");
  g_assert_true (g_str_has_suffix (played->out, shown->out));
  g_assert_true (g_str_has_prefix (resumed->out, shown->out));
  assert_contains (shown_again->out, "Moves: 4\n");
  g_assert_true (g_str_has_suffix (straight->out, shown_again->out));
  g_assert_false (g_file_test (backup, G_FILE_TEST_EXISTS));
  g_assert_false (g_file_test (g_get_user_data_dir (), G_FILE_TEST_EXISTS));
}

static void
test_playing_a_file_leaves_it_alone (void)
{
  g_autofree char *path = test_write_file ("position", "8 8 .\n. . .\n", -1);
  g_autoptr (TestRun) run = run_with ("play --rules double", path, "1\n");
  g_autofree char *board = test_run_get_last_board (run);
  g_autofree char *text = test_read_file (path);
  GamePosition position = test_position (board);

  g_assert_cmpuint (game_position_count_free (&position), ==, 3);
  g_assert_cmpstr (text, ==, "8 8 .\n. . .\n");
}

static void
test_saving_over_another_file_keeps_a_backup (void)
{
  g_autofree char *path = test_write_file ("metadata", "precious", -1);
  g_autofree char *backup = g_strconcat (path, "~", NULL);
  g_autoptr (TestRun) run = run_with ("play --save", path, "");
  g_autofree char *text = test_read_file (backup);

  g_assert_cmpint (run->status, ==, 0);
  g_assert_cmpstr (text, ==, "precious");
}

static void
test_finished_game_can_be_undone (void)
{
  g_autofree char *path = test_write_file ("lost", "", 0);
  g_autoptr (TestRun) lost = run_with ("play --position '. 8/16 32' --save", path, "1\n");
  g_autoptr (TestRun) run = run_with ("play", path, "undo\nundo\n");

  assert_contains (lost->out, "Game over");
  assert_contains (run->out, "Moves: 0\nNothing to undo");
}

static void
test_doubtful_size_is_told_on_standard_error (void)
{
  g_autoptr (TestRun) shown = test_run ("twenty48-cli show -", "2,4,\n8,2,\n");
  g_autoptr (TestRun) played = test_run ("twenty48-cli play --position 2,4,/8,2,", "");

  g_assert_cmpint (shown->status, ==, 0);
  g_assert_cmpstr (shown->out, ==, "   2    4    .\n   8    2    .\nScore: 0\nMoves: 0\n");
  assert_contains (shown->err, "read as 2x3");
  assert_contains (played->err, "read as 2x3");
}

static void
test_show_reads_its_own_output (void)
{
  g_autoptr (TestRun) first = test_run ("twenty48-cli show -", "[[2, 0], [131072, 4]]");
  g_autoptr (TestRun) second = test_run ("twenty48-cli show -", first->out);

  g_assert_cmpstr (first->out, ==, "     2      .\n131072      4\nScore: 0\nMoves: 0\n");
  g_assert_cmpstr (second->out, ==, first->out);
}

static void
test_unreadable_file_exits_with_1 (void)
{
  static const char *const commands[] = { "twenty48-cli show", "twenty48-cli play", "twenty48" };
  g_autofree char *wrong = test_write_file ("wrong", "2 2\n2 3\n", -1);
  const char *const cases[][2] = { { wrong, "Line 2" },
                                   { "/no/such/file", "No such file" },
                                   { "/", "directory" } };

  for (gsize c = 0; c < G_N_ELEMENTS (commands); c++)
    for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
      {
        g_autofree char *command_line = g_strdup_printf ("%s '%s'", commands[c], cases[i][0]);
        g_autoptr (TestRun) run = test_run (command_line, "");

        g_assert_cmpint (run->status, ==, 1);
        assert_contains (run->err, cases[i][1]);
        g_assert_cmpstr (strchr (run->err, '\n'), ==, "\n");
      }
}

/* Kills the program, with moves still to play, once it has printed that many. */
static void
play_until_killed (const char *path, guint n_printed)
{
  g_autofree char *command_line =
      g_strdup_printf ("twenty48-cli play --size 8 --seed 1 --save '%s'", path);
  g_auto (GStrv) argv = test_command (command_line);
  g_autoptr (GSubprocess) game =
      g_subprocess_newv ((const char *const *) argv,
                         G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL);
  g_autoptr (GDataInputStream) output =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (game));
  g_autofree char *awaited = g_strdup_printf ("Moves: %u", n_printed);
  g_autofree char *line = NULL;

  for (int i = 0; i < 10; i++)
    {
      g_autoptr (GString) moves = g_string_new (NULL);

      for (int m = 0; m < 100; m++)
        g_string_append (moves, "1\n3\n2\n4\n");
      g_assert_true (g_output_stream_write_all (g_subprocess_get_stdin_pipe (game), moves->str,
                                                moves->len, NULL, NULL, NULL));
    }

  do
    {
      g_free (line);
      line = g_data_input_stream_read_line (output, NULL, NULL, NULL);
      g_assert_nonnull (line);
    }
  while (!g_str_equal (line, awaited));

  g_subprocess_force_exit (game);
  g_assert_true (g_subprocess_wait (game, NULL, NULL));
}

static void
test_killing_loses_no_printed_move (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);

  for (int i = 0; i < 25; i++)
    {
      g_autofree char *path = test_write_file ("killed", "", 0);
      guint n_printed = g_rand_int_range (random, 1, 1500);
      g_autoptr (GameHistory) history = NULL;
      g_autoptr (GError) error = NULL;

      play_until_killed (path, n_printed);
      history = game_file_recover (path, &error);
      g_assert_cmpuint (game_history_get_length (history), >=, n_printed);
    }
}

int
main (int argc, char **argv)
{
  g_unsetenv ("DISPLAY");
  g_unsetenv ("WAYLAND_DISPLAY");
  test_init (&argc, &argv);

  test_add ("/files/saved-game-shows-and-goes-on", test_saved_game_shows_and_goes_on);
  test_add ("/files/playing-a-file-leaves-it-alone", test_playing_a_file_leaves_it_alone);
  test_add ("/files/saving-over-another-file-keeps-a-backup",
            test_saving_over_another_file_keeps_a_backup);
  test_add ("/files/finished-game-can-be-undone", test_finished_game_can_be_undone);
  test_add ("/files/doubtful-size-is-told-on-standard-error",
            test_doubtful_size_is_told_on_standard_error);
  test_add ("/files/show-reads-its-own-output", test_show_reads_its_own_output);
  test_add ("/files/unreadable-file-exits-with-1", test_unreadable_file_exits_with_1);
  test_add ("/files/killing-loses-no-printed-move", test_killing_loses_no_printed_move);

  return g_test_run ();
}
