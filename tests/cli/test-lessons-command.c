#include "test-run.h"
#include "test-support.h"

#define HEADER "move\tplayed\tbetter\trisk_played\trisk_better\treason\ttext\n"

#define LOST_GAME                                                                                  \
  "Twenty48 game, format 1\n"                                                                      \
  "position 2 8 2 4/128 32 64 2/16 8 16 ./256 512 4 2\n"                                           \
  "right 3,1=2\n"

static void
test_table (void)
{
  g_autoptr (TestRun) run = test_run ("twenty48-cli lessons -", LOST_GAME);
  g_autoptr (TestRun) again = test_run ("twenty48-cli lessons -", LOST_GAME);

  g_assert_cmpint (run->status, ==, 0);
  g_assert_true (g_regex_match_simple (
      "^" HEADER "1\tright\t(up|down)\t100\t[0-9]+\tends\tRight has a 100% risk [^\t\n]+%\\.\n$",
      run->out, G_REGEX_DOLLAR_ENDONLY, 0));
  g_assert_cmpstr (again->out, ==, run->out);
  assert_contains (
      run->err,
      "You lost this game. Your greatest needless risk came at move 1.\nWith one cell left");
}

static void
test_nothing_to_learn (void)
{
  g_autoptr (TestRun) run = test_run ("twenty48-cli lessons -", "2 2/. .");

  g_assert_cmpint (run->status, ==, 0);
  g_assert_cmpstr (run->out, ==, HEADER);
  g_assert_cmpstr (run->err, ==, "This game has no moves to learn from yet.\n");
}

static void
test_needs_a_readable_file (void)
{
  g_autoptr (TestRun) none = test_run ("twenty48-cli lessons", "");
  g_autoptr (TestRun) missing = test_run ("twenty48-cli lessons missing.twenty48", "");

  g_assert_cmpint (none->status, ==, 2);
  g_assert_cmpint (missing->status, ==, 1);
  g_assert_cmpstr (missing->out, ==, "");
  assert_contains (missing->err, "missing.twenty48");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/lessons-command/table", test_table);
  g_test_add_func ("/lessons-command/nothing-to-learn", test_nothing_to_learn);
  g_test_add_func ("/lessons-command/needs-a-readable-file", test_needs_a_readable_file);

  return g_test_run ();
}
