#include "player.h"
#include "test-reports.h"

#define ONLY_UP_SURVIVES "8 16 32 ./32 64 128 8/8 16 32 128/32 64 128 16"

static void
test_hint_lasts_until_the_next_move (void)
{
  GSubprocess *game = player_launch ("--position '" ONLY_UP_SURVIVES "'");

  input_press ("Control_L+h");
  wait_until (player_sees ("Hint: up. Right is risky."));
  g_assert_true (player_sees_board (ONLY_UP_SURVIVES));

  input_press ("Up");
  wait_until (!player_sees ("Hint: "));

  player_click ("Hint");
  wait_until (player_sees ("Hint: "));
  player_quit (game);
}

static gboolean
are_warnings_on (void)
{
  g_autofree char *path =
      g_build_filename (g_get_user_config_dir (), "glib-2.0", "settings", "keyfile", NULL);
  g_autofree char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL) && strstr (text, "warn=true") != NULL;
}

static void
test_warning_holds_back_a_burst_of_keys (void)
{
  GSubprocess *game = player_launch ("--position '" ONLY_UP_SURVIVES "'");

  input_press ("Control_L+comma");
  player_activate ("Warn me before a dangerous slide");
  wait_until (are_warnings_on ());
  input_press ("Escape");
  wait_until (player_is_in ("2048"));

  input_press ("Right Right Right");
  wait_until (player_sees ("Careful: After Right, no two 128 tiles line up."));
  g_assert_true (player_sees_board (ONLY_UP_SURVIVES));

  player_click ("Learn: Line up merges");
  wait_until (!player_is_in ("2048"));
  player_quit (game);
}

static void
start_autoplay (void)
{
  g_autofree char *before = player_read_board ();

  input_press ("Control_L+p");
  wait_until (player_sees ("Autoplay speed") && !player_sees_board (before));
}

static void
test_key_or_click_stops_autoplay (void)
{
  static const char *const keys[] = { "Left", "x", "space", "Escape", "Control_L+p" };
  GSubprocess *game = player_launch ("--size 5");
  Extents speed;

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      start_autoplay ();
      input_press (keys[i]);
      wait_until (!player_sees ("Autoplay speed"));
      g_assert_false (player_sees ("Invalid move"));
    }

  start_autoplay ();
  speed = player_locate ("Autoplay speed");
  input_click (speed.x + 14, speed.y + speed.height / 2);
  wait_until (player_read_value ("Autoplay speed") == 1);

  input_click (speed.x, 300);
  wait_until (!player_sees ("Autoplay speed"));

  start_autoplay ();
  player_quit (game);
}

static void
test_lost_game_is_reviewed_and_played_on (void)
{
  GSubprocess *game = player_launch ("--position '" ONLY_UP_SURVIVES "'");

  input_press ("Right");
  wait_until (player_sees ("Game over"));

  player_click ("Review");
  wait_until (player_is_in ("Review") && player_sees ("Board"));
  g_assert_false (player_sees ("Accuracy"));

  player_click ("Every Move");
  wait_until (player_sees ("Before move 1 of 1"));
  wait_until (player_sees ("Move 1. You played right; up was better. 100% worse"));

  player_click ("Play from Here");
  wait_until (player_is_in ("2048") && player_sees_board (ONLY_UP_SURVIVES));
  player_quit (game);
}

static void
test_lesson_is_explained_and_practised (void)
{
  GSubprocess *game = player_launch ("--position '" TEST_TIDY "' --seed 1");

  player_press_and_hear (
      "Up Control_L+e", "This game is not over. Your greatest needless risk so far came at move 1. "
                        "Keep your largest tile in one corner");
  player_click ("Lesson 1: move 1");
  wait_until (player_sees ("Lesson 1: move 1. Up pulls your 1024 out of its corner."));
  g_assert_true (player_sees ("You played: Up") && player_sees ("Safer: "));

  player_click ("Summary");
  player_click ("Practice");
  wait_until (player_is_in ("Practice") && player_sees ("1 board to go"));
  player_press_and_hear ("Right", "Nothing moves right.");
  player_press_and_hear ("Up", "That was risky. Up pulls your 1024 out of its corner.");
  player_press_and_hear ("Up Return", "Find a safe slide.");
  player_press_and_hear ("Left", "Good choice.");
  player_press_and_hear ("Return",
                         "Find a safe slide.\n\nRow 1: 4 empty. Row 2: 2, 4, empty, empty.");
  player_press_and_hear ("Alt_L+b", "Row 1: 4 empty. Row 2: 2, 4, empty, empty.");
  player_press_and_hear ("d", "Good choice.");
  player_press_and_hear ("Return", "Well done");

  input_press ("Escape");
  wait_until (player_is_in ("Review"));
  input_press ("Escape");
  wait_until (player_is_in ("2048"));
  player_expect_console_board ("--position '" TEST_TIDY "' --seed 1", "up");
  player_quit (game);

  /* The board that was missed comes back after a restart, turned once more. */
  game = player_launch ("");
  input_press ("Control_L+t");
  wait_until (player_is_in ("Practice") && player_sees ("Row 1, column 1: 1024"));
  player_click ("Move left");
  wait_until (player_sees ("Good choice."));
  player_quit (game);
}

/* Neither says anything about the board in play. */
static void
test_review_and_practice_are_no_help (void)
{
  GSubprocess *game;

  test_store_reviewed_game ("past", TEST_TIDY, (GameMetadata){ .played_at = 1 });
  game = player_launch ("--size 3");
  input_press ("Left Right Up");
  wait_until (!player_sees ("Moves: 0"));

  input_press ("Control_L+t");
  wait_until (player_is_in ("Practice") && player_sees ("1 board to go"));
  player_press_and_hear ("Left", "Good choice.");
  input_press ("Escape");
  wait_until (player_is_in ("2048"));
  g_assert_false (player_sees ("Assisted"));

  input_press ("Control_L+e");
  wait_until (player_is_in ("Review"));
  input_press ("Escape");
  wait_until (player_is_in ("2048"));
  g_assert_false (player_sees ("Assisted"));
  player_quit (game);
}

static void
test_click_on_the_chart_picks_a_lesson (void)
{
  g_autoptr (GameHistory) history = test_store_game ("game", 40, (GameMetadata){ .played_at = 1 });
  GameLessons report = test_report_make (40);
  GSubprocess *game;
  Extents chart;

  test_report_add_lesson (&report, 19, TEST_TIDY);
  test_report_add_lesson (&report, 39, TEST_TIDIER);
  test_report_add_lesson (&report, 0, TEST_TIDIER);
  game_kept_lessons_save ("game", history, &report);

  game = player_launch ("");
  input_press ("Control_L+g");
  wait_until (player_is_in ("Past Games"));
  player_click ("Review");
  wait_until (player_is_in ("Review") && player_sees ("Summary"));

  chart = player_locate ("Risk of losing in the next 100 moves, estimated for a casual player");

  /* Without exact extents the pointer would miss the stops, so keys lead there. */
  if (accessible_has_exact_extents ())
    input_click (chart.x + chart.width - 6, chart.y + chart.height / 2);
  else
    input_press ("End Left");
  wait_until (player_sees ("Lesson 2: move 40. Up pulls"));

  if (accessible_has_exact_extents ())
    input_click (chart.x + 2, chart.y + chart.height / 2);
  else
    input_press ("Home");
  wait_until (player_sees ("Lesson 3: move 1. Up pulls"));

  player_click ("Lesson 1: move 20");
  wait_until (player_sees ("Lesson 1: move 20. Up pulls"));
  player_click ("Every Move");
  wait_until (player_sees ("Before move 20 of 40"));

  /* Both pages close. */
  player_click ("Play from Here");
  wait_until (player_is_in ("2048") && player_sees ("Moves: 19"));
  player_quit (game);
}

int
main (int argc, char **argv)
{
  player_init (&argc, &argv);

  test_add ("/coaching/hint-lasts-until-the-next-move", test_hint_lasts_until_the_next_move);
  test_add ("/coaching/warning-holds-back-a-burst-of-keys",
            test_warning_holds_back_a_burst_of_keys);
  test_add ("/coaching/key-or-click-stops-autoplay", test_key_or_click_stops_autoplay);
  test_add ("/coaching/lost-game-is-reviewed-and-played-on",
            test_lost_game_is_reviewed_and_played_on);
  test_add ("/coaching/lesson-is-explained-and-practised", test_lesson_is_explained_and_practised);
  test_add ("/coaching/review-and-practice-are-no-help", test_review_and_practice_are_no_help);
  test_add ("/coaching/click-on-the-chart-picks-a-lesson", test_click_on_the_chart_picks_a_lesson);

  return g_test_run ();
}
