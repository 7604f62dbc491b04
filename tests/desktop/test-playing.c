#include "player.h"
#include "test-run.h"
#include "test-support.h"

#define ROOMY "--size 6 --seed 5"
#define ABOUT_TO_WIN "--position '1024 1024 . ./. . . ./. . . ./. . . .' --seed 5"

static void
test_every_key_slides_from_the_start (void)
{
  GSubprocess *game = player_launch (ROOMY);

  input_press ("Up Left Down Right w a s d k h j l 3 1 4 2 KP_Up KP_Left KP_Down KP_Right");
  input_press ("Num_Lock KP_Up KP_Left KP_Down KP_Right Num_Lock Caps_Lock w a s d Caps_Lock");
  player_expect_console_board (ROOMY, "3 1 4 2 3 1 4 2 3 1 4 2 3 1 4 2 3 1 4 2 3 1 4 2 3 1 4 2");

  player_quit (game);
}

static void
test_wasd_and_digits_keep_their_places_on_other_layouts (void)
{
  static const char *const layouts[] = { "fr", "de", "ru", "il" };
  static const guint codes[] = { 25, 38, 39, 40, 10, 11, 12, 13 };

  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      GSubprocess *game;

      input_set_layout (layouts[i]);
      game = player_launch (ROOMY);
      for (gsize k = 0; k < G_N_ELEMENTS (codes); k++)
        input_press_code (codes[k]);
      player_expect_console_board (ROOMY, "w a s d 1 2 3 4");

      input_set_layout ("us");
      player_quit (game);
    }
}

static void
test_no_key_is_dropped (void)
{
  static const char *const arrows[] = { "Left", "Right", "Up", "Down" };
  g_autoptr (GRand) random = g_rand_new_with_seed (6);
  g_autoptr (GString) commands = g_string_new (NULL);
  GSubprocess *game = player_launch (ROOMY);

  for (int i = 0; i < 200; i++)
    {
      const char *key = arrows[g_rand_int_range (random, 0, G_N_ELEMENTS (arrows))];

      input_press (key);
      g_string_append_printf (commands, "%s ", key);
      if (i % 50 == 25)
        input_resize_active (400 + 2 * i, 700 - i);

      /* The pace of the keys; nothing is being waited for. */
      g_usleep (5 * G_TIME_SPAN_MILLISECOND);
    }

  player_expect_console_board (ROOMY, commands->str);
  player_quit (game);
}

static void
test_buttons_slide_and_keys_go_on_working (void)
{
  GSubprocess *game = player_launch (ROOMY);

  player_click ("Move up");
  player_click ("Move left");
  player_click ("Move down");
  player_click ("Move right");
  player_expect_console_board (ROOMY, "3 1 4 2");

  input_press ("space Return Up");
  player_expect_console_board (ROOMY, "3 1 4 2 3");
  wait_until (player_sees ("Moves: 5"));

  player_quit (game);
}

static void
test_drag_may_start_anywhere_but_on_a_control (void)
{
  GSubprocess *game = player_launch ("--size 6 --seed 5");
  Extents window = input_get_active_extents ();
  Extents button = player_locate ("Move up");
  Extents board = player_locate ("Board");

  input_drag (button.x + button.width / 2, button.y + button.height - 5, 150, 0);
  input_drag (window.width - 60, button.y + 20, 0, -150);
  input_drag (window.width / 2, board.y - 40, -150, 0);
  input_drag (12, board.y + 50, 0, 150);
  input_drag (window.width / 2, window.height - 25, 150, 0);
  player_expect_console_board ("--size 6 --seed 5", "3 1 4 2");

  player_quit (game);
}

static void
test_each_drag_is_one_move (void)
{
  GSubprocess *game = player_launch (ROOMY);
  Extents board = player_locate ("Board");
  int x = board.x + board.width / 2;
  int y = board.y + board.height / 2;

  input_drag (x, y, 5, 0);
  input_drag (x, y, 10, -150);
  input_drag (x, y, -150, 30);
  input_drag (x, y, 100, 110);
  input_drag (x, y, 150, 0);
  player_expect_console_board (ROOMY, "3 1 4 2");

  player_quit (game);
}

static void
test_wrong_and_blocked_keys_are_told (void)
{
  const char *options = "--position '2 4 . ./. . . .' --seed 1";
  GSubprocess *game = player_launch (options);

  input_press ("x");
  wait_until (player_sees ("Invalid move"));

  input_press ("Control_L+Right Control_L+d Left");
  wait_until (player_sees ("Nothing moves left"));
  g_assert_true (player_sees_board ("2 4 . ./. . . ."));

  input_press ("Down");
  player_expect_console_board (options, "4");
  g_assert_false (player_sees ("Nothing moves"));

  player_quit (game);
}

static void
test_win_survives_stray_keys (void)
{
  GSubprocess *game = player_launch (ABOUT_TO_WIN);

  g_assert_false (player_sees ("You win"));
  input_press ("Left space Return KP_Enter n Down");
  player_expect_console_board (ABOUT_TO_WIN, "1 4");
  g_assert_true (player_sees ("You win"));

  player_click ("Keep Playing");
  wait_until (!player_sees ("You win"));
  input_press ("space Return Right");
  player_expect_console_board (ABOUT_TO_WIN, "1 4 2");

  player_quit (game);
}

static void
test_double_win_ends_the_game (void)
{
  GSubprocess *game = player_launch (ABOUT_TO_WIN " --rules double");

  input_press ("Left Right space Return Escape");
  wait_until (player_sees ("You win") && player_sees ("Share"));
  g_assert_false (player_sees ("Keep Playing"));
  g_assert_true (player_sees_board ("2048 . . ./. . . ./. . . ./. . . ."));

  player_quit (game);
}

static void
test_loss_shows_the_result (void)
{
  const char *options = "--position '4 4/16 32' --seed 1";
  GSubprocess *game = player_launch (options);

  input_press ("Left space Return Escape Up");
  wait_until (player_sees ("Game over") && player_sees ("8 points") && player_sees ("Moves: 1"));
  player_expect_console_board (options, "1");

  player_click ("New Game");
  wait_until (player_sees ("Moves: 0") && !player_sees ("Game over"));

  player_quit (game);
}

static void
test_menu_and_dialogs_keep_their_arrows (void)
{
  static const char *const dialogs[][2] = {
    { "Control_L+comma", "Preferences" },
    { "Control_L+Shift_L+question", "Keyboard Shortcuts" },
    { "F1", "How to Play" },
    { "F10 h a", "About" },
  };
  GSubprocess *game = player_launch (ROOMY);

  input_press ("F10");
  wait_until (player_sees ("Quit"));
  input_press ("Down Up Left Escape");
  wait_until (!player_sees ("Quit"));

  for (gsize i = 0; i < G_N_ELEMENTS (dialogs); i++)
    {
      input_press (dialogs[i][0]);
      wait_until (player_is_in (dialogs[i][1]));
      input_press ("Left Right Escape");
      wait_until (player_is_in ("2048"));
    }

  input_press ("Up");
  player_expect_console_board (ROOMY, "3");

  input_press ("F1");
  wait_until (player_is_in ("How to Play"));
  player_quit (game);
}

static void
test_second_launch_joins_the_first (void)
{
  GSubprocess *game = player_launch (ROOMY);
  g_autoptr (TestRun) plain = NULL;
  g_autoptr (TestRun) with_options = NULL;

  input_press ("Up");
  player_expect_console_board (ROOMY, "3");

  plain = test_run ("twenty48", "");
  g_assert_cmpint (plain->status, ==, 0);
  player_expect_console_board (ROOMY, "3");

  with_options = test_run ("twenty48 --position '2 . 4/. 8 .'", "");
  g_assert_cmpint (with_options->status, ==, 0);
  wait_until (player_sees_board ("2 . 4/. 8 ."));

  player_quit (game);
}

int
main (int argc, char **argv)
{
  player_init (&argc, &argv);

  test_add ("/playing/every-key-slides-from-the-start", test_every_key_slides_from_the_start);
  test_add ("/playing/wasd-and-digits-keep-their-places-on-other-layouts",
            test_wasd_and_digits_keep_their_places_on_other_layouts);
  test_add ("/playing/no-key-is-dropped", test_no_key_is_dropped);
  test_add ("/playing/buttons-slide-and-keys-go-on-working",
            test_buttons_slide_and_keys_go_on_working);
  test_add ("/playing/drag-may-start-anywhere-but-on-a-control",
            test_drag_may_start_anywhere_but_on_a_control);
  test_add ("/playing/each-drag-is-one-move", test_each_drag_is_one_move);
  test_add ("/playing/wrong-and-blocked-keys-are-told", test_wrong_and_blocked_keys_are_told);
  test_add ("/playing/win-survives-stray-keys", test_win_survives_stray_keys);
  test_add ("/playing/double-win-ends-the-game", test_double_win_ends_the_game);
  test_add ("/playing/loss-shows-the-result", test_loss_shows_the_result);
  test_add ("/playing/menu-and-dialogs-keep-their-arrows", test_menu_and_dialogs_keep_their_arrows);
  test_add ("/playing/second-launch-joins-the-first", test_second_launch_joins_the_first);

  return g_test_run ();
}
