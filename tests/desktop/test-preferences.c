#include "player.h"
#include "test-support.h"

static gboolean
board_is (int rows, int columns)
{
  g_autofree char *board = player_read_board ();
  GamePosition position;

  return game_notation_parse (board, &position, NULL) &&
         game_size_equal (position.size, (GameSize){ rows, columns });
}

static void
open_preferences (void)
{
  input_press ("Control_L+comma");
  wait_until (player_is_in ("Preferences"));
}

static void
close_preferences (void)
{
  input_press ("Escape");
  wait_until (player_is_in ("2048"));
}

static void
test_size_applies_at_once_and_stays (void)
{
  GSubprocess *game = player_launch ("");

  g_assert_true (board_is (4, 4));
  open_preferences ();
  player_click_plus ("Grid size");
  wait_until (board_is (5, 5));

  player_click ("Different height");
  player_click_plus ("Grid height");
  wait_until (board_is (6, 5));
  close_preferences ();
  player_quit (game);

  game = player_launch ("");
  g_assert_true (board_is (6, 5));
  player_quit (game);
}

static void
test_changing_the_size_back_resumes_the_game (void)
{
  GSubprocess *game = player_launch ("--seed 5");

  input_press ("Up Left");
  open_preferences ();
  input_press ("Up");
  wait_until (board_is (5, 5));
  input_press ("Down");
  player_expect_console_board ("--seed 5", "3 1");

  player_quit (game);
}

static void
test_typed_size_counts_on_closing (void)
{
  GSubprocess *game = player_launch ("");

  open_preferences ();
  input_press ("Control_L+a 1 2");
  close_preferences ();
  wait_until (board_is (12, 12));

  player_quit (game);
}

static void
test_size_out_of_range_is_refused_aloud (void)
{
  GSubprocess *game = player_launch ("");

  open_preferences ();
  accessible_listen ();
  input_press ("Control_L+a 2 0 Return");
  wait_until (player_sees ("A side has 2 to 16 cells") &&
              accessible_has_heard ("A side has 2 to 16 cells"));
  g_assert_true (board_is (4, 4));

  input_press ("Control_L+a 5 Return");
  wait_until (board_is (5, 5) && !player_sees ("A side has"));

  /* Closing drops the number, so the reason must show while it is typed. */
  input_press ("Control_L+a 1 7");
  wait_until (player_sees ("A side has 2 to 16 cells"));
  close_preferences ();
  g_assert_true (board_is (5, 5));

  player_quit (game);
}

static void
test_dialog_shows_the_game_on_screen (void)
{
  GSubprocess *game = player_launch ("--position '2 . . . ./. . . . ./. . . . 4'");

  open_preferences ();
  g_assert_cmpfloat (player_read_value ("Grid size"), ==, 5);
  g_assert_cmpfloat (player_read_value ("Grid height"), ==, 3);
  g_assert_true (player_sees_board ("2 . . . ./. . . . ./. . . . 4"));

  player_click ("Different height");
  wait_until (board_is (5, 5));

  player_quit (game);
}

static void
test_rules_and_buttons_apply_at_once (void)
{
  GSubprocess *game = player_launch ("");

  open_preferences ();
  player_click ("Double");
  wait_until (player_sees ("2048 · Double"));

  g_assert_true (player_sees ("Move left"));
  player_click ("On-screen buttons");
  wait_until (!player_sees ("Move left"));

  player_quit (game);
}

static void
test_window_remembers_its_size (void)
{
  GSubprocess *game = player_launch ("");
  Extents board = player_locate ("Board");

  input_resize_active (900, 500);
  wait_until (player_locate ("Board").y < board.y);
  player_quit (game);

  game = player_launch ("");
  g_assert_cmpint (input_get_active_extents ().width, ==, 900);
  g_assert_cmpint (input_get_active_extents ().height, ==, 500);
  player_quit (game);
}

/* GTK has Ctrl+Shift+D for its inspector, in every window that does not use the keys itself. */
static void
test_daily_shortcut_opens_no_inspector (void)
{
  static const char *const windows[][2] = {
    { "Control_L+comma", "Preferences" },
    { "F1", "How to Play" },
    { "Control_L+o", "Open a Game" },
  };
  GSubprocess *game;

  player_ignore_leaks ();
  game = player_launch ("");

  for (gsize i = 0; i < G_N_ELEMENTS (windows); i++)
    {
      input_press (windows[i][0]);
      wait_until (player_is_in (windows[i][1]));

      /* The inspector would come up before the window has seen Escape. */
      input_press ("Control_L+Shift_L+d Escape");
      wait_until (!player_is_in (windows[i][1]) && !player_is_in (""));
      g_assert_false (player_sees ("GTK Inspector"));
      wait_until (player_is_in ("2048"));
    }

  player_quit (game);
}

int
main (int argc, char **argv)
{
  player_init (&argc, &argv);

  test_add ("/preferences/size-applies-at-once-and-stays", test_size_applies_at_once_and_stays);
  test_add ("/preferences/changing-the-size-back-resumes-the-game",
            test_changing_the_size_back_resumes_the_game);
  test_add ("/preferences/typed-size-counts-on-closing", test_typed_size_counts_on_closing);
  test_add ("/preferences/size-out-of-range-is-refused-aloud",
            test_size_out_of_range_is_refused_aloud);
  test_add ("/preferences/dialog-shows-the-game-on-screen", test_dialog_shows_the_game_on_screen);
  test_add ("/preferences/rules-and-buttons-apply-at-once", test_rules_and_buttons_apply_at_once);
  test_add ("/preferences/window-remembers-its-size", test_window_remembers_its_size);
  test_add ("/preferences/daily-shortcut-opens-no-inspector",
            test_daily_shortcut_opens_no_inspector);

  return g_test_run ();
}
