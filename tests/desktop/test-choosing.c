#include "player.h"

static void
choose (const char *title, const char *row)
{
  player_click (title);
  player_activate (row);
}

static void
test_picker_reaches_every_game_in_progress (void)
{
  GSubprocess *game = player_launch ("--size 6 --seed 1");

  input_press ("Up Left Down Right");
  player_expect_console_board ("--size 6 --seed 1", "3 1 4 2");

  choose ("6 × 6 · Goal 2048", "3 × 4");
  wait_until (player_sees ("3 × 4 · Goal 2048"));

  choose ("3 × 4 · Goal 2048", "Today’s Game");
  player_expect_console_board ("--daily today", "");

  /* The keys are back on the board. */
  input_press ("Up Left");
  player_expect_console_board ("--daily today", "3 1");

  choose ("Daily · Goal 2048", "6 × 6 · 8 points");
  player_expect_console_board ("--size 6 --seed 1", "3 1 4 2");

  input_press ("Control_L+Shift_L+d");
  player_expect_console_board ("--daily today", "3 1");
  player_quit (game);
}

static void
test_copied_result_starts_the_same_game (void)
{
  GSubprocess *game = player_launch ("--size 6 --seed 1");

  input_press ("Up Left Down Right Control_L+Shift_L+c");
  wait_until (player_sees ("The result is copied."));

  input_press ("Control_L+v");
  player_expect_console_board ("--size 6 --seed 1", "");
  wait_until (player_sees ("Score to beat: 8"));

  input_press ("Up Left Down Right Up Left Down Right Up Left");
  wait_until (player_sees ("You have beaten 8."));

  /* The message ends with its game. */
  choose ("6 × 6 · Goal 2048", "5 × 5");
  wait_until (player_sees ("Slide the tiles") && !player_sees ("Back to It"));
  player_quit (game);
}

static void
test_end_gives_time_and_rank (void)
{
  GSubprocess *game = player_launch ("--position '4 8/16 .' --seed 1");
  guint64 start = game_day_get_time ();

  /* A game of less than a second has no time to tell. */
  wait_until (game_day_get_time () > start);
  input_press ("Right Up Left Down Right Up Left Down");
  wait_until (player_sees ("Game over"));
  wait_until (player_sees ("Largest tile"));

  input_press ("Control_L+g");
  wait_until (player_is_in ("Past Games") && player_sees ("Played for"));
  input_press ("Escape");
  wait_until (player_is_in ("2048"));

  input_press ("F10 s");
  wait_until (player_is_in ("Statistics") && player_sees ("Mean score") &&
              player_sees ("Daily streak: 0"));
  player_quit (game);
}

static void
test_title_shows_the_next_tile (void)
{
  GSubprocess *game = player_launch ("--position '1024 1024 . ./. . . ./. . . .'");

  input_press ("Left");
  wait_until (player_sees ("3 × 4 · Next 4096"));
  input_press ("Control_L+z");
  wait_until (player_sees ("3 × 4 · Goal 2048"));
  player_quit (game);
}

int
main (int argc, char **argv)
{
  player_init (&argc, &argv);

  test_add ("/choosing/picker-reaches-every-game-in-progress",
            test_picker_reaches_every_game_in_progress);
  test_add ("/choosing/copied-result-starts-the-same-game",
            test_copied_result_starts_the_same_game);
  test_add ("/choosing/end-gives-time-and-rank", test_end_gives_time_and_rank);
  test_add ("/choosing/title-shows-the-next-tile", test_title_shows_the_next_tile);

  return g_test_run ();
}
