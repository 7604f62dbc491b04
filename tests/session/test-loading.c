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
test_store_without_slots_resumes_its_latest_game (void)
{
  guint64 best = store_many_games_without_slots ();
  g_autoptr (GSettings) settings = test_settings_new ();
  g_autoptr (GameSession) session = NULL;

  /* A start that ends before its game has come up must not spoil the next one. */
  g_assert_finalize_object (game_session_new (settings, NULL, NULL));

  session = test_start ("");
  g_assert_cmpuint (count_moves (session), ==, 7);
  g_assert_cmpuint (test_get_best (session), ==, best);
}

static void
test_cancelling_the_first_game_deals_another (void)
{
  g_autoptr (GSettings) settings = test_settings_new ();
  g_autoptr (GameSession) session = NULL;

  store_many_games_without_slots ();
  session = game_session_new (settings, NULL, NULL);
  g_cancellable_cancel (G_CANCELLABLE (game_session_get_loading (session)));
  test_wait (session);

  g_assert_cmpstr (game_session_get_game_id (session), !=, "");
  g_assert_cmpuint (count_moves (session), ==, 0);
  g_assert_cmpuint (test_count_games (session), ==, N_GAMES);
}

static void
on_slide (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  test_play (session, 1);
}

static GAction *
slide_action_new (GameSession *session)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  game_session_add_actions (session, G_ACTION_MAP (group), &(GActionEntry){ "slide", on_slide }, 1,
                            session);
  return g_object_ref (g_action_map_lookup_action (G_ACTION_MAP (group), "slide"));
}

static void
test_keys_reach_the_game_that_they_followed (void)
{
  g_autoptr (GameHistory) history = play_long_game ();
  g_autoptr (GameSession) session = test_start ("");
  g_autoptr (GAction) slide = slide_action_new (session);
  g_autofree char *first_id = test_get_id (session);

  store_game ("long", history, 1000);
  g_action_activate (slide, NULL);
  game_session_resume (session, "long");
  g_action_activate (slide, NULL);
  g_action_activate (slide, NULL);
  game_session_new_game (session, NULL);
  g_action_activate (slide, NULL);
  test_wait (session);

  g_assert_cmpuint (count_moves (session), ==, 1);
  g_assert_cmpuint (game_session_get_kind (session).size.rows, ==, 9);

  game_session_resume (session, "long");
  test_wait (session);
  g_assert_cmpuint (count_moves (session), ==, LONG_GAME + 2);

  game_session_resume (session, first_id);
  test_wait (session);
  g_assert_cmpuint (count_moves (session), ==, 1);
}

static void
test_keys_for_a_game_that_does_not_come_move_no_other (void)
{
  g_autoptr (GameSession) session = test_start ("");
  g_autoptr (GAction) slide = slide_action_new (session);

  game_session_resume (session, "missing");
  g_action_activate (slide, NULL);
  test_wait (session);

  game_session_expect_game (session);
  g_action_activate (slide, NULL);
  g_cancellable_cancel (G_CANCELLABLE (game_session_get_loading (session)));

  g_assert_cmpuint (count_moves (session), ==, 0);
  g_action_activate (slide, NULL);
  g_assert_cmpuint (count_moves (session), ==, 1);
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
  iterate_until (test_is_saved (session));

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

  test_add ("/loading/store-without-slots-resumes-its-latest-game",
            test_store_without_slots_resumes_its_latest_game);
  test_add ("/loading/cancelling-the-first-game-deals-another",
            test_cancelling_the_first_game_deals_another);
  test_add ("/loading/keys-reach-the-game-that-they-followed",
            test_keys_reach_the_game_that_they_followed);
  test_add ("/loading/keys-for-a-game-that-does-not-come-move-no-other",
            test_keys_for_a_game_that_does_not_come_move_no_other);
  test_add ("/loading/long-game-loads-in-the-background", test_long_game_loads_in_the_background);
  test_add ("/loading/opening-can-be-cancelled", test_opening_can_be_cancelled);

  return g_test_run ();
}
