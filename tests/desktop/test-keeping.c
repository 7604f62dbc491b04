#include "player.h"
#include "test-run.h"
#include "test-support.h"

#include <glib/gstdio.h>
#include <signal.h>

#define ROOMY "--size 6 --seed 5"

static GSubprocess *
launch_and_play_four_moves (void)
{
  GSubprocess *game = player_launch (ROOMY);

  input_press ("Up Left Down Right");
  player_expect_console_board (ROOMY, "3 1 4 2");

  return game;
}

static void
test_game_survives_every_ending (void)
{
  static const int signals[] = { SIGKILL, SIGTERM, SIGHUP };
  g_autoptr (GString) commands = g_string_new ("3 1 4 2");
  GSubprocess *game = launch_and_play_four_moves ();

  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    {
      input_press ("Up Left Down Control_L+z Right");
      g_string_append (commands, " 3 1 4 undo 2");
      player_expect_console_board (ROOMY, commands->str);

      player_end_with_signal (game, signals[i]);
      game = player_launch ("");
      player_expect_console_board (ROOMY, commands->str);
    }

  player_quit (game);
  game = player_launch ("");
  for (int i = 0; i < 20; i++)
    input_press ("Control_L+z");
  player_expect_console_board (ROOMY, "");

  player_click ("Redo");
  input_press ("Control_L+Shift_L+z");
  player_expect_console_board (ROOMY, "3 1");
  player_quit (game);
}

static void
test_undo_takes_the_loss_back (void)
{
  GSubprocess *game = player_launch ("--position '4 4/16 32'");

  input_press ("Left");
  wait_until (player_sees ("Game over"));
  player_click ("Undo");
  wait_until (player_sees_board ("4 4/16 32") && !player_sees ("Game over") &&
              player_sees ("Score: 0"));

  player_quit (game);
}

static void
test_new_game_offers_the_previous_one (void)
{
  GSubprocess *game = launch_and_play_four_moves ();

  input_press ("Control_L+n");
  wait_until (player_sees ("Moves: 0"));
  player_click ("Back to It");
  player_expect_console_board (ROOMY, "3 1 4 2");

  player_quit (game);
}

static void
open_past_games (void)
{
  input_press ("Control_L+g");
  wait_until (player_is_in ("Past Games"));
}

static void
test_past_game_is_deleted_restored_and_resumed (void)
{
  GSubprocess *game = launch_and_play_four_moves ();

  input_press ("Control_L+n");
  open_past_games ();
  wait_until (player_sees ("8 points · Largest tile 4 · 6 × 6 · 4 moves"));

  player_click ("Delete");
  wait_until (player_sees ("1 game deleted"));
  input_press ("Control_L+z");
  wait_until (!player_sees ("1 game deleted"));

  player_click ("Statistics");
  wait_until (player_sees ("Games: 1") && player_sees ("Scores over time: 8"));
  player_click ("Past Games");
  player_click ("Resume");
  wait_until (player_is_in ("2048"));
  player_expect_console_board (ROOMY, "3 1 4 2");

  open_past_games ();
  wait_until (player_sees ("8 points"));
  player_click ("Delete");
  wait_until (player_sees ("1 game deleted"));
  player_quit (game);

  game = player_launch ("");
  g_assert_true (player_sees ("Moves: 0"));
  player_quit (game);
}

static void
test_replay_leads_to_play_from_here (void)
{
  GSubprocess *game = launch_and_play_four_moves ();

  open_past_games ();
  wait_until (player_sees ("8 points"));
  player_click ("Replay");
  wait_until (player_is_in ("Review") && player_sees ("After move 4 of 4"));

  player_click ("To the Start");
  wait_until (player_sees ("After move 0 of 4"));
  player_click ("Play");
  wait_until (player_sees ("After move 4 of 4"));
  player_click ("Previous Move");
  wait_until (player_sees ("After move 3 of 4"));

  player_click ("Play from Here");
  wait_until (player_is_in ("2048"));
  player_expect_console_board (ROOMY, "3 1 4");

  input_press ("Control_L+r");
  wait_until (player_is_in ("Review"));
  input_press ("Home Right");
  wait_until (player_sees ("After move 1 of 3"));
  player_quit (game);
}

static void
test_position_is_copied_and_pasted (void)
{
  GSubprocess *game = player_launch ("--position '2 . 4/. 8 .'");

  input_press ("Control_L+v");
  wait_until (player_sees ("The clipboard holds no text"));

  input_press ("Control_L+c Down");
  wait_until (player_sees ("Moves: 1"));
  input_press ("Control_L+v");
  wait_until (player_sees_board ("2 . 4/. 8 ."));

  player_quit (game);
}

static void
test_files_open_in_the_running_window (void)
{
  g_autofree char *good = test_write_file ("good", "2;;4\n;8;\n", -1);
  g_autofree char *bad = test_write_file ("<b>bad", "2 2\n2 3\n", -1);
  g_autofree char *open_good = g_strdup_printf ("twenty48 '%s'", good);
  g_autofree char *open_bad = g_strdup_printf ("twenty48 --from-desktop '%s'", bad);
  GSubprocess *game = launch_and_play_four_moves ();

  test_run_free (test_run (open_bad, ""));
  wait_until (player_sees ("\"<b>bad\": Line 2"));
  player_expect_console_board (ROOMY, "3 1 4 2");

  test_run_free (test_run (open_good, ""));
  wait_until (player_sees_board ("2 . 4/. 8 ."));

  player_quit (game);
}

static void
test_gnome_game_can_be_continued (void)
{
  g_autofree char *name = g_build_filename (g_get_user_data_dir (), "gnome-2048", "saved", NULL);
  g_autofree char *path = test_write_file (name, "3 2\n0 2\n16 4\n64 8\n372\n", -1);
  GSubprocess *game = player_launch ("");

  player_click ("Continue It");
  wait_until (player_sees_board (". 2/16 4/64 8") && player_sees ("Score: 372"));
  g_assert_true (g_file_test (path, G_FILE_TEST_EXISTS));

  player_quit (game);
}

static void
test_warning_lasts_while_saving_fails (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "twenty48", NULL);
  g_autofree char *obstacle = test_write_file (folder, "", 0);
  GSubprocess *game = launch_and_play_four_moves ();
  Extents board = player_locate ("Board");

  g_assert_true (player_sees ("The game is not being saved") && player_sees ("Save a Copy"));
  g_assert_cmpint (g_unlink (obstacle), ==, 0);
  wait_until (!player_sees ("The game is not being saved"));
  g_assert_cmpint (player_locate ("Board").y, ==, board.y);
  g_assert_cmpint (player_locate ("Board").height, ==, board.height);

  player_end_with_signal (game, SIGKILL);
  game = player_launch ("");
  player_expect_console_board (ROOMY, "3 1 4 2");
  player_quit (game);
}

static void
test_pasted_position_keeps_the_rules (void)
{
  GSubprocess *game = player_launch ("--rules double --position '2 . 4/. 8 .'");

  input_press ("Control_L+c Down");
  wait_until (player_sees ("Moves: 1"));
  input_press ("Control_L+v");
  wait_until (player_sees_board ("2 . 4/. 8 ."));
  g_assert_true (player_sees ("2048 · Double"));

  player_quit (game);
}

static void
test_deleted_game_is_no_longer_offered (void)
{
  GSubprocess *game = launch_and_play_four_moves ();

  input_press ("Control_L+n");
  wait_until (player_sees ("Back to It"));
  open_past_games ();
  wait_until (player_sees ("8 points"));
  player_click ("Delete");
  wait_until (player_sees ("1 game deleted"));
  input_press ("Escape");
  wait_until (player_is_in ("2048") && !player_sees ("Back to It"));

  player_quit (game);
}

static void
test_second_launch_reads_its_own_arguments (void)
{
  g_autofree char *start_folder = g_get_current_dir ();
  GSubprocess *game = player_launch ("");

  g_free (test_write_file ("game-12:30.txt", "2 4\n. 8\n", -1));
  g_assert_cmpint (g_chdir (g_get_home_dir ()), ==, 0);
  test_run_free (test_run ("twenty48 game-12:30.txt", ""));
  wait_until (player_sees_board ("2 4/. 8"));

  test_run_free (test_run ("twenty48 /dev/stdin", "16 .\n. 32\n"));
  wait_until (player_sees_board ("16 ./. 32"));

  test_run_free (test_run ("twenty48 --from-desktop game-12:30.txt", ""));
  wait_until (player_sees_board ("2 4/. 8"));

  g_assert_cmpint (g_chdir (start_folder), ==, 0);
  player_quit (game);
}

static void
test_first_help_is_told_and_stays_on_show (void)
{
  static const char *const helps[] = { "Control_L+z", "Control_L+h" };

  for (gsize i = 0; i < G_N_ELEMENTS (helps); i++)
    {
      GSubprocess *game = player_launch ("--size 6");

      input_press ("Up Left Down Right");
      wait_until (!player_sees ("Moves: 0"));
      g_assert_false (player_sees ("Assisted"));

      input_press (helps[i]);
      wait_until (player_sees ("Assisted"));
      input_press ("Up Left");
      wait_until (player_sees ("This game is now assisted"));
      player_quit (game);

      game = player_launch ("");
      g_assert_true (player_sees ("Assisted"));
      player_quit (game);
    }
}

static void
test_game_from_a_file_counts_when_claimed (void)
{
  g_autoptr (GameHistory) history =
      test_play_randomly (test_fresh_setup (4, 4, GAME_RULES_CLASSIC, 1), 30);
  g_autofree char *path = test_write_game ("theirs.twenty48", history);
  g_autofree char *best =
      g_strdup_printf ("Best: %d", (int) game_history_get_state (history).score);
  GSubprocess *game = player_launch (path);

  g_assert_true (player_sees ("Best: 0"));
  player_click ("Count as Mine");
  wait_until (player_sees (best) && !player_sees ("Count as Mine"));

  input_press ("Control_L+comma");
  wait_until (player_is_in ("Preferences"));
  player_click ("Reset");
  wait_until (player_sees ("Best: 0"));
  player_quit (game);

  game = player_launch ("");
  g_assert_true (player_sees ("Best: 0") && !player_sees ("Count as Mine"));
  player_quit (game);
}

int
main (int argc, char **argv)
{
  player_init (&argc, &argv);

  test_add ("/keeping/game-survives-every-ending", test_game_survives_every_ending);
  test_add ("/keeping/undo-takes-the-loss-back", test_undo_takes_the_loss_back);
  test_add ("/keeping/new-game-offers-the-previous-one", test_new_game_offers_the_previous_one);
  test_add ("/keeping/past-game-is-deleted-restored-and-resumed",
            test_past_game_is_deleted_restored_and_resumed);
  test_add ("/keeping/replay-leads-to-play-from-here", test_replay_leads_to_play_from_here);
  test_add ("/keeping/position-is-copied-and-pasted", test_position_is_copied_and_pasted);
  test_add ("/keeping/files-open-in-the-running-window", test_files_open_in_the_running_window);
  test_add ("/keeping/gnome-game-can-be-continued", test_gnome_game_can_be_continued);
  test_add ("/keeping/warning-lasts-while-saving-fails", test_warning_lasts_while_saving_fails);
  test_add ("/keeping/pasted-position-keeps-the-rules", test_pasted_position_keeps_the_rules);
  test_add ("/keeping/deleted-game-is-no-longer-offered", test_deleted_game_is_no_longer_offered);
  test_add ("/keeping/second-launch-reads-its-own-arguments",
            test_second_launch_reads_its_own_arguments);
  test_add ("/keeping/first-help-is-told-and-stays-on-show",
            test_first_help_is_told_and_stays_on_show);
  test_add ("/keeping/game-from-a-file-counts-when-claimed",
            test_game_from_a_file_counts_when_claimed);

  return g_test_run ();
}
