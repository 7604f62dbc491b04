#include "config.h"

#include "test-run.h"
#include "test-support.h"

static TestRun *
play (const char *options, const char *input)
{
  g_autofree char *command_line = g_strconcat ("twenty48-cli play ", options, NULL);
  TestRun *run = test_run (command_line, input);

  g_assert_cmpstr (run->err, ==, "");
  g_assert_cmpint (run->status, ==, 0);

  return run;
}

static guint
count_in (const char *text, const char *part)
{
  g_auto (GStrv) pieces = g_strsplit (text, part, -1);

  return g_strv_length (pieces) - 1;
}

static void
test_prints_the_bare_board (void)
{
  g_autoptr (TestRun) run = play ("--position 1110000000000002", "");

  g_assert_cmpstr (run->out, ==,
                   "   2    2    2    .\n"
                   "   .    .    .    .\n"
                   "   .    .    .    .\n"
                   "   .    .    .    4\n"
                   "Score: 0\n"
                   "Moves: 0\n");
}

static void
test_every_spelling_of_a_direction (void)
{
  static const char *const spellings[GAME_N_DIRECTIONS][5] = {
    { "1\n", "left\n", "a\n", "A", "\xef\xbb\xbf Left \r\n" },
    { "2\n", "right\n", "d\n", "D", "RIGHT\r\n" },
    { "3\n", "up\n", "w\n", "W", "\tUp\n" },
    { "4\n", "down\n", "s\n", "S", "DOWN" },
  };
  static const guint cell_reached[GAME_N_DIRECTIONS] = { 3, 5, 1, 7 };

  for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
    for (gsize i = 0; i < G_N_ELEMENTS (spellings[0]); i++)
      {
        g_autoptr (TestRun) run = play ("--position 000030000", spellings[direction][i]);
        g_autofree char *board = test_run_get_last_board (run);

        g_assert_cmpuint (test_position (board).exponents[cell_reached[direction]], ==, 3);
      }
}

static void
test_wrong_lines_change_nothing (void)
{
  g_autofree char *padding = g_strnfill (5000, ' ');
  g_autofree char *input = g_strdup_printf ("5\n\nlefty\n12\n%%s\n2%sx\n1\nQuit\n2\n", padding);
  g_autoptr (TestRun) run = play ("--position '2 4 ./. . .'", input);

  g_assert_cmpuint (count_in (run->out, "\nInvalid move"), ==, 6);
  g_assert_cmpuint (count_in (run->out, "\nNothing moves"), ==, 1);
  g_assert_cmpuint (count_in (run->out, "Score: "), ==, 1);
}

static void
test_classic_plays_on_after_the_win (void)
{
  g_autoptr (TestRun) run = play ("--position '1024 1024 . ./. . . ./. . . .'", "1\n4\n");

  g_assert_cmpuint (count_in (run->out, "\nYou win"), ==, 1);
  assert_contains (run->out, "Moves: 2\n");
}

static void
test_double_ends_with_the_win (void)
{
  g_autoptr (TestRun) run =
      play ("--rules double --position '1024 1024 . ./. . . ./. . . .'", "1\n4\n");
  g_autofree char *board = test_run_get_last_board (run);

  assert_contains (run->out, "Score: 2048\nMoves: 1\nYou win");
  g_assert_cmpstr (board, ==, "2048 . . ./. . . ./. . . .");
}

static void
test_stuck_win_says_so (void)
{
  g_autoptr (TestRun) run =
      play ("--position '1024 1024 8 16/32 64 128 256/8 16 32 64/32 64 128 256'", "1\n");

  assert_contains (run->out, "\nYou win! You made 2048 with the last possible move.\n");
  g_assert_null (strstr (run->out, "Game over"));
}

static void
test_stuck_board_is_game_over (void)
{
  g_autoptr (TestRun) played = play ("--position '. 8/16 32'", "1\n");
  g_autoptr (TestRun) given = play ("--position '2 4/4 2'", "");

  assert_contains (played->out, "Moves: 1\nGame over");
  assert_contains (given->out, "Moves: 0\nGame over");
}

static void
test_seed_decides_the_game (void)
{
  g_autoptr (TestRun) first = play ("--size 3x5 --seed 18446744073709551615", "1\n3\n2\n4\n");
  g_autoptr (TestRun) again = play ("--size=3X5 --seed=18446744073709551615", "1\n3\n2\n4\n");
  g_autoptr (TestRun) other = play ("--size 3x5 --seed 0", "1\n3\n2\n4\n");
  g_autofree char *board = test_run_get_last_board (first);

  g_assert_true (game_size_equal (test_position (board).size, (GameSize){ 3, 5 }));
  g_assert_cmpstr (first->out, ==, again->out);
  g_assert_cmpstr (first->out, !=, other->out);
}

static void
assert_usage_error (const char *command_line, const char *cause)
{
  g_autoptr (TestRun) run = test_run (command_line, "");

  g_assert_cmpint (run->status, ==, 2);
  g_assert_cmpstr (run->out, ==, "");
  g_assert_cmpuint (count_in (run->err, "\n"), ==, 1);
  assert_contains (run->err, cause);
}

static void
test_both_programs_refuse_wrong_options_in_one_line (void)
{
  static const char *const programs[] = { "twenty48-cli play", "twenty48" };
  static const char *const cases[][2] = {
    { "--size 1", "--size takes" },
    { "--size 17x4", "--size takes" },
    { "--size 4x", "--size takes" },
    { "--size 4x4x4", "--size takes" },
    { "--size ''", "--size takes" },
    { "--size", "--size" },
    { "--rules 'two\nlines'", "classic or double" },
    { "--seed -1", "--seed takes" },
    { "--seed 18446744073709551616", "--seed takes" },
    { "--position '2 3/. .'", "\"3\" is not a tile" },
    { "--size 3 --position '2 ./. .'", "the position is 2x2" },
    { "--colour", "--colour" },
    { "one two", "unexpected argument" },
  };

  for (gsize p = 0; p < G_N_ELEMENTS (programs); p++)
    for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
      {
        g_autofree char *command_line = g_strjoin (" ", programs[p], cases[i][0], NULL);

        assert_usage_error (command_line, cases[i][1]);
      }

  assert_usage_error ("twenty48-cli", "subcommand is needed");
  assert_usage_error ("twenty48-cli fly", "\"fly\" is not a subcommand");
}

static void
test_help_and_version_need_no_display (void)
{
  static const char *const cases[][2] = {
    { "twenty48 --help", "--position" },
    { "twenty48 --version", VERSION },
    { "twenty48-cli --help", "play" },
    { "twenty48-cli --version", VERSION },
    { "twenty48-cli play --help", "--position" },
    { "twenty48-cli play --version", VERSION },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TestRun) run = test_run (cases[i][0], "");

      g_assert_cmpint (run->status, ==, 0);
      assert_contains (run->out, cases[i][1]);
    }
}

static void
test_warning_holds_a_slide_back_once (void)
{
  static const struct
  {
    const char *options;
    const char *input;
    guint n_warnings;
    guint n_moves;
  } cases[] = {
    { "", "right\n", 0, 1 },
    { "--warn", "right\n", 1, 0 },
    { "--warn", "right\nD\n", 1, 1 },
    { "--warn", "right\nundo\nright\n", 2, 0 },
    { "--warn", "right\ndown\n", 1, 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *options = g_strconcat (
          "--position '2 8 2 4/128 32 64 2/16 8 16 ./256 512 4 2' ", cases[i].options, NULL);
      g_autoptr (TestRun) run = play (options, cases[i].input);

      g_assert_cmpuint (count_in (run->out, "\nCareful: Right "), ==, cases[i].n_warnings);
      g_assert_cmpuint (count_in (run->out, "Moves: 1"), ==, cases[i].n_moves);
    }
}

int
main (int argc, char **argv)
{
  g_unsetenv ("DISPLAY");
  g_unsetenv ("WAYLAND_DISPLAY");
  test_init (&argc, &argv);

  test_add ("/play/prints-the-bare-board", test_prints_the_bare_board);
  test_add ("/play/every-spelling-of-a-direction", test_every_spelling_of_a_direction);
  test_add ("/play/wrong-lines-change-nothing", test_wrong_lines_change_nothing);
  test_add ("/play/classic-plays-on-after-the-win", test_classic_plays_on_after_the_win);
  test_add ("/play/double-ends-with-the-win", test_double_ends_with_the_win);
  test_add ("/play/stuck-win-says-so", test_stuck_win_says_so);
  test_add ("/play/stuck-board-is-game-over", test_stuck_board_is_game_over);
  test_add ("/play/seed-decides-the-game", test_seed_decides_the_game);
  test_add ("/play/both-programs-refuse-wrong-options-in-one-line",
            test_both_programs_refuse_wrong_options_in_one_line);
  test_add ("/play/help-and-version-need-no-display", test_help_and_version_need_no_display);
  test_add ("/play/warning-holds-a-slide-back-once", test_warning_holds_a_slide_back_once);

  return g_test_run ();
}
