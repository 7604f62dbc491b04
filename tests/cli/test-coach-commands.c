#include "game-file.h"
#include "test-run.h"
#include "test-support.h"

#define ONLY_UP_SURVIVES "--position '8 16 32 ./32 64 128 8/8 16 32 128/32 64 128 16'"

static TestRun *run (const char *format, ...) G_GNUC_PRINTF (1, 2);

static TestRun *
run (const char *format, ...)
{
  g_autofree char *arguments = NULL;
  g_autofree char *command_line = NULL;
  va_list values;

  va_start (values, format);
  arguments = g_strdup_vprintf (format, values);
  va_end (values);
  command_line = g_strconcat ("twenty48-cli ", arguments, NULL);

  return test_run (command_line, "");
}

static void
assert_matches (const char *text, const char *pattern)
{
  if (!g_regex_match_simple (pattern, text, G_REGEX_DOLLAR_ENDONLY, 0))
    g_error ("\"%s\" does not match \"%s\"", text, pattern);
}

static void
test_hint_lists_the_legal_directions (void)
{
  g_autoptr (TestRun) hint = run ("hint " ONLY_UP_SURVIVES);

  assert_matches (hint->out, "^up\nup [0-9]+\\.[0-9]\nright 0\\.0\n$");
  g_assert_cmpstr (hint->err, ==, "");
}

static void
test_hint_is_the_same_under_any_seed (void)
{
  const char *position = "--position '2 4 8 16/. 2 4 64/. . 2 128/. . . 256'";
  g_autoptr (TestRun) unseeded = run ("hint %s", position);

  g_assert_cmpint (unseeded->status, ==, 0);

  for (int seed = 0; seed < 4; seed++)
    {
      g_autoptr (TestRun) seeded = run ("hint --seed %d %s", seed, position);

      g_assert_cmpstr (seeded->out, ==, unseeded->out);
    }
}

static void
test_heuristic_takes_over_from_bad_weights (void)
{
  g_autofree char *path =
      test_write_file ("4x4-classic.weights", "T48NET1\nand then only damage", -1);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (TestRun) damaged = NULL;
  g_autoptr (TestRun) missing = NULL;

  g_setenv ("TWENTY48_WEIGHTS", folder, TRUE);
  damaged = run ("hint " ONLY_UP_SURVIVES);
  missing = run ("autoplay --size 3 --max-moves 5");
  g_unsetenv ("TWENTY48_WEIGHTS");

  g_assert_cmpint (damaged->status, ==, 0);
  g_assert_true (g_str_has_prefix (damaged->out, "up\n"));
  assert_matches (damaged->err, "^[^\n]*4x4-classic.weights: The weights are damaged[^\n]*\n$");

  g_assert_cmpint (missing->status, ==, 0);
  assert_contains (missing->err, "3x3-classic.weights");
}

static char *
drop_times (const char *table)
{
  g_autoptr (GRegex) time = g_regex_new ("\t[0-9]+\\.[0-9]+\n", 0, 0, NULL);

  return g_regex_replace_literal (time, table, -1, 0, "\n", 0, NULL);
}

static void
test_autoplay_rows_are_in_seed_order (void)
{
  g_autoptr (TestRun) series = run ("autoplay --size 2x3 --effort quick --seed 40 --games 6");
  g_autofree char *table = drop_times (series->out);
  g_autoptr (GString) expected = g_string_new ("seed\tscore\tmax_tile\tmoves\tms_per_move\n");

  for (int seed = 40; seed < 46; seed++)
    {
      g_autoptr (TestRun) alone = run ("autoplay --size 2x3 --effort quick --seed %d", seed);
      g_autofree char *row = drop_times (strchr (alone->out, '\n') + 1);

      assert_matches (row, "^4[0-5](\t[0-9]+){3}\n$");
      g_string_append (expected, row);
    }

  g_assert_cmpstr (table, ==, expected->str);
  assert_contains (series->err, "Standard error: ");
}

static void
test_autoplay_saves_a_game_that_reviews_well (void)
{
  g_autofree char *path = test_write_file ("game", "", 0);
  g_autoptr (TestRun) played = run ("autoplay --effort quick --max-moves 50 --save '%s'", path);
  g_autoptr (TestRun) resumed =
      run ("autoplay --effort quick --max-moves 20 --save '%s' '%s'", path, path);
  g_autoptr (TestRun) review = run ("review --effort quick '%s'", path);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GameHistory) history = game_file_read (file, GAME_RULES_CLASSIC, NULL, NULL);

  assert_contains (played->out, "\t50\t");
  assert_contains (resumed->out, "\t70\t");
  g_assert_cmpint (history->metadata.assists, ==, GAME_ASSIST_AUTOPLAY);
  g_assert_cmpstr (review->out, ==, "Accuracy: 100.0%\nMoves: 70\n");
}

static void
test_interrupted_autoplay_keeps_its_moves (void)
{
  g_autofree char *path = test_write_file ("game", "", 0);
  g_autofree char *command = g_strdup_printf ("twenty48-cli autoplay --size 8 --save '%s'", path);
  g_auto (GStrv) argv = test_command (command);
  g_autoptr (GSubprocess) process =
      g_subprocess_newv ((const char *const *) argv,
                         G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL);
  g_autoptr (GDataInputStream) output =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (process));
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GameHistory) history = NULL;
  g_autofree char *row = NULL;
  g_auto (GStrv) fields = NULL;

  g_free (g_data_input_stream_read_line (output, NULL, NULL, NULL));
  g_subprocess_send_signal (process, SIGTERM);
  row = g_data_input_stream_read_line (output, NULL, NULL, NULL);
  g_assert_true (g_subprocess_wait_check (process, NULL, NULL));

  fields = g_strsplit (row, "\t", -1);
  history = game_file_read (file, GAME_RULES_CLASSIC, NULL, NULL);
  g_assert_cmpuint (game_history_get_length (history), ==, g_ascii_strtoull (fields[3], NULL, 10));
}

static void
test_autoplay_without_a_move_leaves_no_mark (void)
{
  g_autoptr (GameHistory) lost =
      test_play_randomly (test_fresh_setup (2, 2, GAME_RULES_CLASSIC, 3), 1000);
  g_autofree char *path = test_write_game ("game", lost);
  g_autoptr (TestRun) played = run ("autoplay --save '%s' '%s'", path, path);
  g_autofree char *text = test_read_file (path);

  g_assert_cmpint (played->status, ==, 0);
  g_assert_null (strstr (text, "autoplay"));
}

static void
test_review_lists_the_worst_moves (void)
{
  g_autoptr (GameHistory) history =
      test_play_randomly (test_fresh_setup (4, 4, GAME_RULES_CLASSIC, 3), 1000);
  g_autofree char *path = test_write_game ("game", history);
  g_autoptr (TestRun) review = run ("review --effort quick '%s'", path);

  assert_matches (review->out, "^Accuracy: [3-6][0-9]\\.[0-9]%\nMoves: [0-9]+\n"
                               "(Move [0-9]+: You played [a-z]+; [a-z]+ was better\\. "
                               "[A-Za-z]+: cost about [0-9]+ points\\.\n){5}$");
}

static void
test_every_move_can_be_reached (void)
{
  g_autoptr (GameHistory) history =
      test_play_randomly (test_setup ("2 2/. 4", GAME_RULES_CLASSIC), 2);
  g_autofree char *path = test_write_game ("game", history);
  g_autoptr (TestRun) table = run ("review --table '%s'", path);
  g_autoptr (TestRun) start = run ("show --move 0 '%s'", path);
  g_autoptr (TestRun) first = run ("show --move 1 '%s'", path);
  g_autoptr (TestRun) beyond = run ("show --move 3 '%s'", path);
  g_autofree char *board = test_run_get_last_board (start);

  assert_matches (table->out,
                  "^move\tplayed\tbest\tcost\n1\t[a-z]+\t[a-z]+\t[0-9]+\\.[0-9]{2}\n2\t.*\n$");
  g_assert_cmpstr (board, ==, "2 2/. 4");
  assert_contains (first->out, "Moves: 1\n");
  g_assert_cmpint (beyond->status, ==, 2);
  assert_contains (beyond->err, "which is move 2");
}

static void
test_odds_are_a_table (void)
{
  g_autoptr (TestRun) odds = run ("odds --position '4 8 128 256/2 2 32 64'");

  g_assert_cmpstr (odds->out, ==, "target\tleft\tright\tup\tdown\n512\t0.00\t0.83\t-\t-\n");
}

static void
test_refusals_name_the_cause (void)
{
  static const struct
  {
    const char *arguments;
    int status;
    const char *cause;
  } cases[] = {
    { "hint --effort hard", 2, "--effort takes quick, normal or deep" },
    { "hint --position '2 4/8 16'", 1, "No move is left" },
    { "hint no-such-file", 1, "no-such-file" },
    { "autoplay --games 0", 2, "--games takes a whole number" },
    { "autoplay --max-moves many", 2, "--max-moves takes a whole number" },
    { "autoplay --games 2 --save both", 2, "A file holds one game" },
    { "autoplay --save no-such-folder/game", 1, "no-such-folder" },
    { "odds --size 4", 1, "seven large tiles" },
    { "odds --size 2 --rules double", 1, "Only Classic" },
    { "show --move -1 -", 2, "--move takes a whole number from 0" },
    { "review", 2, "A FILE is needed" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TestRun) refused = run ("%s", cases[i].arguments);

      g_assert_cmpint (refused->status, ==, cases[i].status);
      g_assert_cmpstr (refused->out, ==, "");
      assert_contains (refused->err, cases[i].cause);
      assert_matches (refused->err, "^[^\n]+\n$");
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/coach-commands/hint-lists-the-legal-directions",
            test_hint_lists_the_legal_directions);
  test_add ("/coach-commands/hint-is-the-same-under-any-seed",
            test_hint_is_the_same_under_any_seed);
  test_add ("/coach-commands/heuristic-takes-over-from-bad-weights",
            test_heuristic_takes_over_from_bad_weights);
  test_add ("/coach-commands/autoplay-rows-are-in-seed-order",
            test_autoplay_rows_are_in_seed_order);
  test_add ("/coach-commands/autoplay-saves-a-game-that-reviews-well",
            test_autoplay_saves_a_game_that_reviews_well);
  test_add ("/coach-commands/interrupted-autoplay-keeps-its-moves",
            test_interrupted_autoplay_keeps_its_moves);
  test_add ("/coach-commands/autoplay-without-a-move-leaves-no-mark",
            test_autoplay_without_a_move_leaves_no_mark);
  test_add ("/coach-commands/review-lists-the-worst-moves", test_review_lists_the_worst_moves);
  test_add ("/coach-commands/every-move-can-be-reached", test_every_move_can_be_reached);
  test_add ("/coach-commands/odds-are-a-table", test_odds_are_a_table);
  test_add ("/coach-commands/refusals-name-the-cause", test_refusals_name_the_cause);

  return g_test_run ();
}
