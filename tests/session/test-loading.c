#include "game-index.h"
#include "game-settings.h"
#include "test-session-support.h"
#include "test-support.h"

#define LONG_GAME 40000
#define N_GAMES 80

static void
store_game (const char *id, GameHistory *history, guint64 played_at)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "twenty48", NULL);
  g_autofree char *path = game_index_get_path (folder, id);

  game_history_add_activity (history, played_at);
  g_free (test_write_game (path, history));
}

static GameHistory *
play_long_game (void)
{
  return test_play_randomly (test_fresh_setup (9, 9, GAME_RULES_CLASSIC, 1), LONG_GAME);
}

/* Returns the best score. The last game is the only one with 7 moves. */
static guint64
store_many_games_without_slots (void)
{
  guint64 best = 0;

  for (guint i = 1; i <= N_GAMES; i++)
    {
      g_autoptr (GameHistory) history =
          test_play_randomly (test_fresh_setup (3, 3, GAME_RULES_CLASSIC, i), i < N_GAMES ? 20 : 7);
      g_autofree char *id = g_strdup_printf ("game-%u", i);

      store_game (id, history, 1000 * (guint64) i);
      best = MAX (best, game_history_get_state (history).score);
    }

  return best;
}

static void
wait_until_loaded (GameSession *session)
{
  iterate_until (game_session_get_loading (session) == NULL &&
                 game_library_get_scan (game_session_get_library (session)) == NULL);
}

static guint
count_moves (GameSession *session)
{
  return game_history_get_cursor (test_get_history (session));
}

static void
test_large_store_is_searched_in_the_background (void)
{
  guint64 best = store_many_games_without_slots ();
  g_autoptr (GameSession) session = test_start ("");

  g_assert_nonnull (game_session_get_loading (session));
  g_assert_cmpuint (count_moves (session), ==, 0);

  /* A start that ends before the search does must not spoil the next one. */
  test_restart (&session);
  wait_until_loaded (session);
  g_assert_cmpuint (count_moves (session), ==, 7);
  g_assert_cmpuint (game_library_get_best (game_session_get_library (session)), ==, best);

  test_restart (&session);
  g_assert_null (game_session_get_loading (session));
  g_assert_cmpuint (count_moves (session), ==, 7);
}

static void
test_game_begun_during_the_search_stays (void)
{
  g_autoptr (GameSession) session = NULL;
  guint64 best = store_many_games_without_slots ();

  session = test_start ("");
  game_session_set_kind (session, (GameKind){ { 3, 3 }, GAME_RULES_CLASSIC });
  test_play (session, 1);
  wait_until_loaded (session);
  test_restart (&session);

  g_assert_cmpuint (count_moves (session), ==, 1);
  g_assert_cmpuint (game_library_get_best (game_session_get_library (session)), ==, best);
}

static void
test_long_game_loads_in_the_background (void)
{
  g_autoptr (GameHistory) history = play_long_game ();
  g_autoptr (GameSession) session = test_start ("");
  GSettings *settings = game_session_get_settings (session);

  store_game ("long", history, 1000);
  game_session_resume (session, "long");
  g_assert_cmpuint (count_moves (session), ==, 0);
  wait_until_loaded (session);
  g_assert_true (game_history_equal (test_get_history (session), history));

  game_session_set_kind (session, (GameKind){ { 4, 4 }, GAME_RULES_CLASSIC });
  wait_until_loaded (session);
  iterate_until (game_library_is_flushed (game_session_get_library (session)));

  game_settings_set_size_and_rules (settings, (GameSize){ 9, 9 }, GAME_RULES_CLASSIC);
  g_cancellable_cancel (G_CANCELLABLE (game_session_get_loading (session)));
  g_assert_null (game_session_get_loading (session));
  g_assert_cmpint (g_settings_get_int (settings, "grid-rows"), ==, 4);

  game_settings_set_size_and_rules (settings, (GameSize){ 9, 9 }, GAME_RULES_CLASSIC);
  wait_until_loaded (session);
  g_assert_cmpuint (count_moves (session), ==, LONG_GAME);
}

static void
test_opening_can_be_cancelled (void)
{
  g_autoptr (GameHistory) history = play_long_game ();
  g_autofree char *path = test_write_game ("long.twenty48", history);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GameSession) session = test_start ("");

  game_session_read (session, G_OBJECT (file), NULL);
  g_cancellable_cancel (G_CANCELLABLE (game_session_get_loading (session)));
  g_assert_cmpuint (test_count_games (session), ==, 0);

  /* The second time finds the game that the first has stored. */
  for (int i = 0; i < 2; i++)
    {
      game_session_read (session, G_OBJECT (file), NULL);
      wait_until_loaded (session);
      g_assert_cmpuint (count_moves (session), ==, LONG_GAME);
      g_assert_cmpuint (test_count_games (session), ==, 1);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/loading/large-store-is-searched-in-the-background",
            test_large_store_is_searched_in_the_background);
  test_add ("/loading/game-begun-during-the-search-stays", test_game_begun_during_the_search_stays);
  test_add ("/loading/long-game-loads-in-the-background", test_long_game_loads_in_the_background);
  test_add ("/loading/opening-can-be-cancelled", test_opening_can_be_cancelled);

  return g_test_run ();
}
