#include "player.h"

#define ONLY_UP_SURVIVES "8 16 32 ./32 64 128 8/8 16 32 128/32 64 128 16"

static void
open_editor (void)
{
  input_press ("Control_L+u");
  wait_until (player_is_in ("Set Up a Position"));
}

static void
test_position_is_typed_played_and_started_over (void)
{
  GSubprocess *game = player_launch ("--position '2 . ./. . 4'");

  open_editor ();
  accessible_listen ();
  input_press ("Delete Right 1 2 8");
  wait_until (accessible_has_heard ("Row 1, column 2: 128"));
  input_press ("7");
  wait_until (accessible_has_heard ("That tile is not possible."));
  input_press ("space 8 minus space 2 Control_L+z Alt_L+b");
  wait_until (accessible_has_heard ("Row 1: empty, 128, 4. Row 2: empty, empty, 4."));

  input_press ("Alt_L+p");
  wait_until (player_is_in ("2048") && player_sees_board (". 128 4/. . 4"));
  input_press ("Down");
  wait_until (player_sees ("Score: 8"));
  input_press ("Control_L+Shift_L+n");
  wait_until (player_sees_board (". 128 4/. . 4") && player_sees ("Score: 0"));

  player_quit (game);
}

static void
test_hint_on_the_games_board_is_help (void)
{
  GSubprocess *game = player_launch ("--size 5");

  open_editor ();
  input_press ("Control_L+h");
  wait_until (player_sees ("Hint: "));
  input_press ("Escape");
  wait_until (player_is_in ("2048") && player_sees ("Assisted"));

  player_quit (game);
}

/* The main window's cells have such names too, but the dialog's come last. */
static void
test_game_is_followed_by_mouse (void)
{
  GSubprocess *game = player_launch ("--position '8 8/. .'");

  open_editor ();
  player_click ("Move left");
  wait_until (player_sees ("Now place a new tile"));
  player_click ("Row 2, column 2: empty");
  wait_until (player_sees ("Row 2, column 2: 2"));
  player_click ("32");
  player_click ("Double the Tile");
  wait_until (player_sees ("Row 2, column 2: 64") && player_sees ("Row 1, column 1: 16"));

  player_click ("Start Over");
  wait_until (!player_sees ("Row 1, column 1: 16") && !player_sees ("Row 2, column 2: 64"));

  input_press ("Escape");
  wait_until (player_is_in ("2048") && player_sees_board ("8 8/. ."));
  player_quit (game);
}

static void
test_arrows_show_the_odds (void)
{
  GSubprocess *game =
      player_launch ("--position '16384 4096 1024 2/8192 2048 512 2/256 128 64 4/16 4 4 2'");

  open_editor ();
  input_press ("Control_L+h");
  wait_until (player_sees ("Exact odds") && player_sees ("22.80%") && player_sees ("74.08%"));
  input_press ("Delete");
  input_press ("Down Delete");
  wait_until (player_sees ("Estimate") && !player_sees ("22.80%"));

  input_press ("Control_L+z Control_L+z");
  wait_until (player_sees ("22.80%"));
  player_click ("Drill");
  wait_until (player_is_in ("Drill"));
  player_quit (game);
}

static void
test_hints_keep_coming (void)
{
  GSubprocess *game = player_launch ("--position '" ONLY_UP_SURVIVES "'");

  open_editor ();
  input_press ("Control_L+h");
  wait_until (player_sees ("Hint: up"));
  input_press ("Shift_L+Up");
  wait_until (player_sees ("Now place a new tile"));
  input_press ("Down Down Down Right Right Right 2");
  wait_until (player_sees ("Hint: "));

  input_press ("Escape");
  wait_until (player_is_in ("2048") && player_sees_board (ONLY_UP_SURVIVES));
  g_assert_false (player_sees ("Hint: "));
  player_quit (game);
}

static char *
read_store (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "twenty48", NULL);
  const char *argv[] = { "sh", "-c", "cksum games/* slots*/*", NULL };
  char *sums = NULL;
  int status;

  g_assert_true (g_spawn_sync (folder, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &sums,
                               NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);

  return sums;
}

static void
test_editing_leaves_no_trace (void)
{
  GSubprocess *game = player_launch ("");
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  input_press ("Up Down");
  wait_until (!player_sees ("Moves: 0"));
  player_quit (game);
  before = read_store ();

  game = player_launch ("");
  open_editor ();
  input_press ("Control_L+h 1 0 space 1 0 Shift_L+Left Right Right 2");
  wait_until (player_sees ("Row 1, column 1: 2048") && player_sees ("Hint: "));
  input_press ("Escape");
  wait_until (player_is_in ("2048"));
  player_quit (game);

  after = read_store ();
  g_assert_cmpstr (after, ==, before);
}

int
main (int argc, char **argv)
{
  player_init (&argc, &argv);

  test_add ("/editing/position-is-typed-played-and-started-over",
            test_position_is_typed_played_and_started_over);
  test_add ("/editing/game-is-followed-by-mouse", test_game_is_followed_by_mouse);
  test_add ("/editing/arrows-show-the-odds", test_arrows_show_the_odds);
  test_add ("/editing/hints-keep-coming", test_hints_keep_coming);
  test_add ("/editing/leaves-no-trace", test_editing_leaves_no_trace);
  test_add ("/editing/hint-on-the-games-board-is-help", test_hint_on_the_games_board_is_help);

  return g_test_run ();
}
