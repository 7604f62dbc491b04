#include "game-error.h"
#include "game-file.h"
#include "game-settings.h"
#include "game-statistics.h"
#include "test-session-support.h"
#include "test-support.h"

#include <glib/gstdio.h>

static void
test_each_commit_is_in_the_file_at_once (void)
{
  g_autoptr (GameSession) session = test_start ("--size 5");
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree char *path = test_get_path (session);
  GameBoard *board = game_session_get_board (session);

  for (int i = 0; i < 300; i++)
    {
      int choice = g_rand_int_range (random, 0, 7);

      if (choice < GAME_N_DIRECTIONS)
        game_board_play (board, choice);
      else
        (choice == 4 ? game_board_redo : game_board_undo) (board);

      test_assert_file_holds (path, test_get_history (session));
      if (i == 150)
        iterate_until (test_is_saved (session));
    }
}

static void
test_undo_and_redo_survive_a_restart (void)
{
  g_autoptr (GameSession) session = test_start ("--size 3x5 --rules double");
  g_autoptr (GameHistory) before = NULL;
  guint n_undone = 0;

  test_play (session, 5);
  game_board_undo (game_session_get_board (session));
  before = game_history_copy (test_get_history (session));
  test_restart (&session);

  g_assert_true (game_history_equal (test_get_history (session), before));
  g_assert_cmpint (game_settings_get_kind (game_session_get_settings (session)).rules, ==,
                   GAME_RULES_DOUBLE);
  g_assert_true (game_board_redo (game_session_get_board (session)));
  while (game_board_undo (game_session_get_board (session)))
    n_undone++;
  g_assert_cmpuint (n_undone, ==, 5);
}

static void
test_each_size_keeps_its_game (void)
{
  g_autoptr (GameSession) session = test_start ("");
  GSettings *settings = game_session_get_settings (session);

  test_play (session, 7);
  game_settings_set_size_and_rules (settings, (GameSize){ 5, 5 }, GAME_RULES_CLASSIC);
  test_wait (session);
  test_play (session, 3);
  game_settings_set_size_and_rules (settings, (GameSize){ 4, 4 }, GAME_RULES_CLASSIC);
  test_wait (session);
  g_assert_cmpuint (game_history_get_cursor (test_get_history (session)), ==, 7);

  test_restart (&session);
  g_settings_set_int (game_session_get_settings (session), "grid-rows", 5);
  g_settings_set_int (game_session_get_settings (session), "grid-columns", 5);
  test_wait (session);
  g_assert_cmpuint (game_history_get_cursor (test_get_history (session)), ==, 3);
  g_assert_cmpuint (test_count_games (session), ==, 2);
}

static void
test_new_game_offers_the_previous_one (void)
{
  g_autoptr (GameSession) session = test_start ("");
  g_autofree char *unplayed = test_get_path (session);
  g_autofree char *previous_id = NULL;

  game_session_new_game (session, NULL);
  test_wait (session);
  g_assert_null (game_session_get_previous_id (session));
  g_assert_false (g_file_test (unplayed, G_FILE_TEST_EXISTS));

  test_play (session, 4);
  game_session_new_game (session, NULL);
  test_wait (session);
  game_session_new_game (session, NULL);
  test_wait (session);
  g_assert_cmpuint (test_count_games (session), ==, 1);

  previous_id = g_strdup (game_session_get_previous_id (session));
  game_session_resume (session, previous_id);
  test_wait (session);
  g_assert_cmpstr (game_session_get_game_id (session), ==, previous_id);
  g_assert_cmpuint (game_history_get_cursor (test_get_history (session)), ==, 4);
}

static void
test_finished_game_counts_once (void)
{
  g_autoptr (GameSession) session = test_start ("--size 3");
  g_autoptr (GameStatistics) statistics = NULL;
  g_autoptr (GameHistory) copy = NULL;
  guint n_listed;

  test_play (session, G_MAXUINT);
  game_board_undo (game_session_get_board (session));
  g_assert_false (game_board_is_over (game_session_get_board (session)));
  test_play (session, G_MAXUINT);
  copy = game_history_copy (test_get_history (session));
  n_listed = test_count_games (session);

  test_restart (&session);
  game_session_new_game (session, NULL);
  test_wait (session);
  game_session_open (session, copy);
  test_wait (session);

  /* The list may hold the first ending too, as a kept line. */
  g_assert_true (game_board_is_over (game_session_get_board (session)));
  g_assert_cmpuint (test_count_games (session), ==, n_listed);
  statistics = test_get_statistics (session, FALSE);
  g_assert_cmpuint (statistics->by_score->len, ==, 1);
}

static void
test_win_is_told_once_across_a_restart (void)
{
  g_autoptr (GameSession) session =
      test_start ("--position '1024 1024 . ./512 512 1024 ./. . . .'");
  guint n_wins = 0;

  g_signal_connect_swapped (game_session_get_board (session), "won", G_CALLBACK (test_count),
                            &n_wins);
  game_board_play (game_session_get_board (session), GAME_DIRECTION_LEFT);
  test_restart (&session);

  g_signal_connect_swapped (game_session_get_board (session), "won", G_CALLBACK (test_count),
                            &n_wins);
  game_board_play (game_session_get_board (session), GAME_DIRECTION_LEFT);
  g_assert_cmpuint (game_board_get_state (game_session_get_board (session))->score, >=,
                    2048 + 1024 + 2048);
  g_assert_cmpuint (n_wins, ==, 1);
}

static void
test_second_crossing_of_the_goal_is_no_second_win (void)
{
  g_autoptr (GameSession) session = test_start ("--position '1024 1024 . ./. . . ./. . . .'");
  guint n_wins = 0;

  game_board_play (game_session_get_board (session), GAME_DIRECTION_LEFT);
  game_board_undo (game_session_get_board (session));
  test_restart (&session);

  g_signal_connect_swapped (game_session_get_board (session), "won", G_CALLBACK (test_count),
                            &n_wins);
  g_assert_true (game_board_redo (game_session_get_board (session)));
  g_assert_true (game_state_has_just_won (game_board_get_state (game_session_get_board (session))));
  g_assert_cmpuint (n_wins, ==, 0);
}

static void
assert_commit_is_saved (GameSession *session)
{
  g_autofree char *path = test_get_path (session);

  test_assert_file_holds (path, test_get_history (session));
}

static void
test_move_is_saved_before_a_view_hears_of_it (void)
{
  g_autoptr (GameSession) session = test_start ("");

  g_signal_connect_swapped (game_session_get_board (session), "changed",
                            G_CALLBACK (assert_commit_is_saved), session);
  test_play (session, 3);
  g_assert_true (game_board_undo (game_session_get_board (session)));
  game_session_new_game (session, NULL);
  test_wait (session);
}

static void
test_play_from_here_leaves_the_original_whole (void)
{
  g_autoptr (GameSession) session = test_start ("");
  g_autofree char *path = test_get_path (session);
  g_autoptr (GameHistory) original = NULL;
  g_autoptr (GameHistory) replayed = NULL;

  test_play (session, 10);
  original = game_history_copy (test_get_history (session));
  replayed = game_history_copy (original);
  game_history_seek (replayed, 4);
  game_session_play_from (session, replayed);
  test_wait (session);

  g_assert_cmpuint (game_history_get_length (test_get_history (session)), ==, 4);
  g_assert_cmpuint (test_get_history (session)->metadata.assists, ==, GAME_ASSIST_UNDO);
  test_play (session, 2);
  test_assert_file_holds (path, original);
  g_assert_cmpuint (test_count_games (session), ==, 2);
}

static void
test_deleting_the_current_game_deals_another (void)
{
  g_autoptr (GameSession) session = test_start ("");
  g_autofree char *id = test_get_id (session);

  test_play (session, 3);
  g_assert_true (game_session_delete (session, id, NULL));
  test_restart (&session);

  g_assert_cmpuint (game_history_get_length (test_get_history (session)), ==, 0);
  g_assert_cmpuint (test_count_games (session), ==, 0);
}

static void
test_damaged_game_is_recovered_and_kept (void)
{
  g_autoptr (GameSession) session = test_start ("");
  g_autofree char *path = test_get_path (session);
  g_autofree char *aside = g_strconcat (path, ".damaged", NULL);
  g_autofree char *text = NULL;
  g_autofree char *kept = NULL;

  test_play (session, 10);
  g_clear_object (&session);
  text = test_read_file (path);
  strrchr (text, '=')[1] = '\xff';
  g_free (test_write_file (path, text, -1));

  session = test_start ("");
  assert_contains (game_session_get_warning (session), "9 moves were recovered");
  kept = test_read_file (aside);
  g_assert_cmpstr (kept, ==, text);

  test_play (session, 1);
  test_restart (&session);
  g_assert_null (game_session_get_warning (session));
  g_assert_cmpuint (game_history_get_length (test_get_history (session)), ==, 10);
  g_assert_cmpuint (test_count_games (session), ==, 1);
}

static void
test_file_without_its_last_line_end_goes_on (void)
{
  g_autoptr (GameSession) session = test_start ("");
  g_autofree char *path = test_get_path (session);
  g_autofree char *text = NULL;

  test_play (session, 3);
  g_clear_object (&session);
  text = test_read_file (path);
  g_free (test_write_file (path, g_strchomp (text), -1));

  session = test_start ("");
  test_play (session, 1);
  test_assert_file_holds (path, test_get_history (session));
}

static void
test_newer_game_is_left_untouched (void)
{
  const char *newer = "Twenty48 game, format 3\nunknown\n";
  g_autoptr (GameSession) session = test_start ("");
  g_autofree char *path = test_get_path (session);
  g_autofree char *text = NULL;

  g_clear_object (&session);
  g_free (test_write_file (path, newer, -1));

  session = test_start ("");
  assert_contains (game_session_get_warning (session), "newer version");
  test_play (session, 2);
  assert_contains (game_library_get_unreadable (GAME_LIBRARY (test_list_games (session))),
                   "newer version");
  g_assert_null (strchr (game_library_get_unreadable (game_session_get_library (session)), '\n'));

  text = test_read_file (path);
  g_assert_cmpstr (text, ==, newer);
}

static void
damage_each_byte_of (const char *name, GameHistory *last, guint64 best)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "twenty48", name, NULL);
  g_autofree char *text = test_read_file (path);
  gsize length = strlen (text);

  for (gsize i = 0; i < length; i++)
    {
      g_autoptr (GameSession) session = NULL;

      text[i] ^= 1;
      g_free (test_write_file (path, text, (gssize) length));
      text[i] ^= 1;

      session = test_start ("");
      g_assert_true (game_history_equal (test_get_history (session), last));
      g_assert_cmpuint (test_get_best (session), ==, best);
      g_assert_cmpuint (test_count_games (session), ==, 1);
    }
}

static void
test_damaged_slots_and_index_are_rebuilt (void)
{
  g_autoptr (GameSession) session = test_start ("--size 3");
  g_autoptr (GameHistory) last = NULL;
  g_autofree char *id = test_get_id (session);
  guint64 best;

  test_play (session, G_MAXUINT);
  last = game_history_copy (test_get_history (session));
  best = test_get_best (session);
  game_session_new_game (session, NULL);
  test_wait (session);
  iterate_until (test_is_saved (session));
  g_assert_cmpuint (test_count_games (session), ==, 1);
  game_session_resume (session, id);
  test_wait (session);
  g_clear_object (&session);

  damage_each_byte_of ("index-3", last, best);
  damage_each_byte_of ("slots-1/last", last, best);
  damage_each_byte_of ("slots-1/3x3-classic", last, best);
}

static void
test_full_disk_loses_nothing (void)
{
  g_autoptr (GameSession) session = test_start ("--size 6");
  g_autofree char *first_path = test_get_path (session);
  g_autoptr (GameHistory) first = NULL;
  g_autoptr (GameHistory) partial = NULL;
  g_autoptr (GameHistory) second = NULL;
  g_autoptr (GError) error = NULL;
  gboolean was_told;
  guint n_listed;

  test_limit_file_size (300);
  test_play (session, 40);
  first = game_history_copy (test_get_history (session));
  was_told = game_autosave_get_error (game_session_get_autosave (session)) != NULL;
  partial = game_file_read_argument (first_path, NULL, &error);
  game_session_new_game (session, NULL);
  test_wait (session);
  test_play (session, 30);
  n_listed = test_count_games (session);
  test_limit_file_size (-1);

  g_assert_true (was_told);
  g_assert_no_error (error);
  g_assert_cmpuint (game_history_get_length (partial), <, 40);
  g_assert_cmpuint (n_listed, ==, 2);

  /* With no further move. */
  iterate_until (game_autosave_get_error (game_session_get_autosave (session)) == NULL);
  test_assert_file_holds (first_path, first);

  second = game_history_copy (test_get_history (session));
  test_restart (&session);
  g_assert_true (game_history_equal (test_get_history (session), second));
}

/* Permissions would not stop root, but a file in the folder's place stops everyone. */
static void
test_unwritable_folder_is_tried_again (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "twenty48", NULL);
  g_autofree char *obstacle = test_write_file (folder, "", 0);
  g_autoptr (GameSession) session = test_start ("");

  test_play (session, 5);
  g_assert_nonnull (game_autosave_get_error (game_session_get_autosave (session)));

  g_assert_cmpint (g_unlink (obstacle), ==, 0);
  iterate_until (test_is_saved (session));
  test_restart (&session);
  g_assert_cmpuint (game_history_get_length (test_get_history (session)), ==, 5);
}

static void
test_file_deleted_in_mid_game_comes_back (void)
{
  g_autoptr (GameSession) session = test_start ("");
  g_autofree char *path = test_get_path (session);

  g_assert_cmpint (g_unlink (path), ==, 0);
  test_play (session, 5);
  iterate_until (test_is_saved (session));
  test_assert_file_holds (path, test_get_history (session));
}

static void
test_file_replaced_in_mid_game_keeps_both (void)
{
  g_autoptr (GameSession) session = test_start ("");
  g_autoptr (GameHistory) other =
      test_play_randomly (test_fresh_setup (3, 3, GAME_RULES_CLASSIC, 1), 5);
  g_autofree char *path = test_get_path (session);

  g_free (test_write_game (path, other));
  test_play (session, 5);
  iterate_until (test_is_saved (session));

  test_assert_file_holds (path, test_get_history (session));
  g_assert_cmpuint (test_count_games (session), ==, 2);
}

static void
test_games_alone_bring_back_the_best (void)
{
  g_autoptr (GameHistory) history =
      test_play_randomly (test_fresh_setup (3, 3, GAME_RULES_CLASSIC, 1), 20);
  g_autofree char *path =
      g_build_filename (g_get_user_data_dir (), "twenty48", "games", "restored.twenty48", NULL);
  g_autoptr (GameSession) session = NULL;

  g_free (test_write_game (path, history));
  session = test_start ("--size 3");

  g_assert_cmpuint (test_get_best (session), ==, game_history_get_state (history).score);
  g_assert_cmpuint (test_count_games (session), ==, 1);
}

static void
test_damaged_game_on_a_full_disk_stays_in_place (void)
{
  g_autoptr (GameSession) session = test_start ("");
  g_autofree char *path = test_get_path (session);
  g_autofree char *text = NULL;

  test_play (session, 10);
  g_clear_object (&session);
  text = test_read_file (path);
  g_free (test_write_file (path, text, (gssize) strlen (text) - 3));

  test_limit_file_size (0);
  g_object_unref (test_start (""));
  test_limit_file_size (-1);

  session = test_start ("");
  g_assert_cmpuint (game_history_get_length (test_get_history (session)), ==, 9);
}

static void
test_two_copies_keep_out_of_each_others_files (void)
{
  g_autoptr (GameSession) first = test_start ("--size 6");
  g_autoptr (GameSession) second = test_start ("");
  g_autofree char *first_id = test_get_id (first);
  g_autofree char *first_path = test_get_path (first);
  g_autofree char *second_path = test_get_path (second);
  g_autoptr (GError) error = NULL;

  assert_contains (game_session_get_warning (second), "another copy");

  for (int i = 0; i < 10; i++)
    {
      test_play (first, 2);
      test_play (second, 1);
    }

  g_assert_false (game_session_delete (second, first_id, &error));
  g_assert_error (error, GAME_ERROR, GAME_ERROR_IN_USE);
  test_assert_file_holds (first_path, test_get_history (first));
  test_assert_file_holds (second_path, test_get_history (second));

  g_clear_object (&second);
  iterate_until (test_is_saved (first));
  test_play (first, 1);
  test_restart (&first);
  g_assert_cmpuint (game_history_get_length (test_get_history (first)), ==, 21);
}

static void
test_gnome_save_is_offered_once (void)
{
  g_autofree char *name = g_build_filename (g_get_user_data_dir (), "gnome-2048", "saved", NULL);
  g_autofree char *path = test_write_file (name, "2 2\n2 0\n0 4\n0\n", -1);
  g_autoptr (GameSession) session = test_start ("");

  g_assert_cmpstr (g_file_peek_path (game_session_get_gnome_save (session)), ==, path);
  test_restart (&session);
  g_assert_null (game_session_get_gnome_save (session));
}

static void
test_gnome_save_is_found_in_a_sandbox_unless_lost (void)
{
  static const char *const places[] = { ".var/app/org.gnome.TwentyFortyEight/data/gnome-2048/saved",
                                        "snap/gnome-2048/current/.local/share/gnome-2048/saved" };
  g_autofree char *store = g_build_filename (g_get_user_data_dir (), "twenty48", NULL);

  /* This game is lost, so it must not be offered. */
  g_free (test_write_file (".local/share/gnome-2048/saved", "2 2\n2 4\n4 2\n8\n", -1));

  for (guint i = 0; i <= G_N_ELEMENTS (places); i++)
    {
      g_autofree char *path =
          i < G_N_ELEMENTS (places) ? test_write_file (places[i], "2 2\n2 0\n0 4\n0\n", -1) : NULL;
      g_autofree char *used_store = g_strdup_printf ("%s-%u", store, i);
      GameSession *session = test_start ("");
      GFile *offered = game_session_get_gnome_save (session);

      g_assert_cmpstr (offered != NULL ? g_file_peek_path (offered) : NULL, ==, path);
      g_object_unref (session);
      g_assert_cmpint (g_rename (store, used_store), ==, 0);
      g_assert_true (path == NULL || g_unlink (path) == 0);
    }
}

static void
test_store_of_format_1_opens_whole (void)
{
  g_autoptr (GameSession) session = NULL;
  g_autoptr (GameStatistics) plain = NULL;
  g_autoptr (GameStatistics) assisted = NULL;

  test_copy_store ("format-1");
  session = test_start ("");
  assert_position (&game_board_get_state (game_session_get_board (session))->position,
                   ". . . ./. 2 4 2/. 4 2 4");
  g_assert_true (game_board_redo (game_session_get_board (session)));

  game_settings_set_size_and_rules (game_session_get_settings (session), (GameSize){ 2, 2 },
                                    GAME_RULES_CLASSIC);
  test_wait (session);
  g_assert_cmpuint (game_history_get_cursor (test_get_history (session)), ==, 3);
  g_assert_cmpuint (test_get_best (session), ==, 8);

  plain = game_statistics_new (test_list_games (session),
                               (GameKind){ { 2, 2 }, GAME_RULES_CLASSIC }, FALSE);
  assisted = game_statistics_new (test_list_games (session),
                                  (GameKind){ { 2, 2 }, GAME_RULES_CLASSIC }, TRUE);
  g_assert_cmpuint (test_count_games (session), ==, 3);
  g_assert_cmpuint (plain->by_score->len, ==, 1);
  g_assert_cmpuint (GAME_SUMMARY (plain->by_score->pdata[0])->score, ==, 4);
  g_assert_cmpuint (assisted->by_score->len, ==, 1);
  g_assert_cmpuint (GAME_SUMMARY (assisted->by_score->pdata[0])->score, ==, 8);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/saving/each-commit-is-in-the-file-at-once", test_each_commit_is_in_the_file_at_once);
  test_add ("/saving/undo-and-redo-survive-a-restart", test_undo_and_redo_survive_a_restart);
  test_add ("/saving/each-size-keeps-its-game", test_each_size_keeps_its_game);
  test_add ("/saving/new-game-offers-the-previous-one", test_new_game_offers_the_previous_one);
  test_add ("/saving/finished-game-counts-once", test_finished_game_counts_once);
  test_add ("/saving/win-is-told-once-across-a-restart", test_win_is_told_once_across_a_restart);
  test_add ("/saving/second-crossing-of-the-goal-is-no-second-win",
            test_second_crossing_of_the_goal_is_no_second_win);
  test_add ("/saving/move-is-saved-before-a-view-hears-of-it",
            test_move_is_saved_before_a_view_hears_of_it);
  test_add ("/saving/play-from-here-leaves-the-original-whole",
            test_play_from_here_leaves_the_original_whole);
  test_add ("/saving/deleting-the-current-game-deals-another",
            test_deleting_the_current_game_deals_another);
  test_add ("/saving/damaged-game-is-recovered-and-kept", test_damaged_game_is_recovered_and_kept);
  test_add ("/saving/file-without-its-last-line-end-goes-on",
            test_file_without_its_last_line_end_goes_on);
  test_add ("/saving/newer-game-is-left-untouched", test_newer_game_is_left_untouched);
  test_add ("/saving/damaged-slots-and-index-are-rebuilt",
            test_damaged_slots_and_index_are_rebuilt);
  test_add ("/saving/full-disk-loses-nothing", test_full_disk_loses_nothing);
  test_add ("/saving/unwritable-folder-is-tried-again", test_unwritable_folder_is_tried_again);
  test_add ("/saving/file-deleted-in-mid-game-comes-back",
            test_file_deleted_in_mid_game_comes_back);
  test_add ("/saving/file-replaced-in-mid-game-keeps-both",
            test_file_replaced_in_mid_game_keeps_both);
  test_add ("/saving/games-alone-bring-back-the-best", test_games_alone_bring_back_the_best);
  test_add ("/saving/damaged-game-on-a-full-disk-stays-in-place",
            test_damaged_game_on_a_full_disk_stays_in_place);
  test_add ("/saving/two-copies-keep-out-of-each-others-files",
            test_two_copies_keep_out_of_each_others_files);
  test_add ("/saving/gnome-save-is-offered-once", test_gnome_save_is_offered_once);
  test_add ("/saving/gnome-save-is-found-in-a-sandbox-unless-lost",
            test_gnome_save_is_found_in_a_sandbox_unless_lost);
  test_add ("/saving/store-of-format-1-opens-whole", test_store_of_format_1_opens_whole);

  return g_test_run ();
}
