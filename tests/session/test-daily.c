#include "game-result-text.h"
#include "test-run.h"
#include "test-session-support.h"
#include "test-support.h"

static const GameMetadata *
get_metadata (GameSession *session)
{
  return &test_get_history (session)->metadata;
}

static GameAssists
get_help (GameSession *session)
{
  return game_records_get_help (test_get_history (session), game_day_get_today ());
}

static guint
get_moves (GameSession *session)
{
  return game_history_get_cursor (test_get_history (session));
}

static void
start (GameSession *session, const char *command_line)
{
  g_auto (GameOptions) options = test_options (command_line);

  game_session_new_game (session, &options);
  test_wait (session);
}

static void
paste (GameSession *session, const char *text)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, -1, NULL);

  game_session_read (session, G_OBJECT (stream), NULL);
  test_wait (session);
}

static void
test_daily_game_is_the_game_of_its_seed (void)
{
  g_autoptr (TestRun) daily = test_run ("twenty48-cli play --daily 2024-02-29", "1\n4\n2\n");
  g_autoptr (TestRun) seeded = test_run ("twenty48-cli play --seed 20240229", "1\n4\n2\n");

  g_assert_cmpint (daily->status, ==, 0);
  g_assert_cmpstr (daily->out, ==, seeded->out);
}

static void
test_wrong_days_are_refused (void)
{
  static const char *const wrong[] = {
    "2023-02-29",
    "2026-13-01",
    "0000-01-01",
    "20261226",
    "2026-1-1",
    "2026-12-2x",
    "+026-12-26",
    "tomorrow",
    "''",
    "today --size 4",
    "today --seed 1",
    "today --rules classic",
    "today game.txt",
    "today --position '2 ./. 2'",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (wrong); i++)
    {
      g_autofree char *command = g_strconcat ("twenty48-cli play --daily ", wrong[i], NULL);
      g_autoptr (TestRun) run = test_run (command, "");

      g_assert_cmpint (run->status, ==, 2);
      assert_contains (run->err, "--daily");
    }
}

static void
test_only_the_first_try_today_is_unassisted (void)
{
  g_autoptr (GameSession) session = test_start ("--daily today");
  g_autofree char *first_id = NULL;

  /* A look at the opening is no try. */
  start (session, "--daily today");
  g_assert_cmpuint (get_help (session), ==, 0);
  test_play (session, 5);
  first_id = test_get_id (session);

  start (session, "--daily today");
  g_assert_cmpuint (get_help (session), ==, GAME_ASSIST_SEED);
  g_assert_cmpstr (game_session_get_previous_id (session), ==, first_id);

  g_assert_true (game_session_delete (session, first_id, NULL));
  test_restart (&session);
  start (session, "--daily today");
  g_assert_cmpuint (get_help (session), ==, GAME_ASSIST_SEED);

  start (session, "--daily 2020-01-01");
  g_assert_cmpuint (get_help (session), ==, GAME_ASSIST_SEED);
  start (session, "--daily 9999-12-31");
  g_assert_cmpuint (get_help (session), ==, GAME_ASSIST_SEED);
}

static void
test_playing_the_seed_first_is_a_try (void)
{
  g_autofree char *options = g_strdup_printf ("--seed %u", game_day_get_today ());
  g_autoptr (GameSession) session = test_start (options);

  test_play (session, 3);
  game_session_play_day (session, game_day_get_today ());
  test_wait (session);

  g_assert_cmpuint (get_moves (session), ==, 0);
  g_assert_cmpuint (get_help (session), ==, GAME_ASSIST_SEED);
}

static void
test_daily_and_ordinary_games_stand_side_by_side (void)
{
  g_autoptr (GSettings) settings = test_settings_new ();
  g_autoptr (GameSession) session = test_session_new (settings, "--size 5");
  g_autofree char *ordinary_id = NULL;

  game_session_play_kind (session, GAME_DAILY_KIND);
  test_wait (session);
  test_play (session, 7);
  ordinary_id = test_get_id (session);

  game_session_play_day (session, game_day_get_today ());
  test_wait (session);
  g_assert_null (game_session_get_previous_id (session));
  test_play (session, 4);

  /* The settings name 4×4 now, which must not lead the next start to the ordinary game. */
  g_clear_object (&session);
  session = test_session_new (settings, "");
  g_assert_cmpuint (get_metadata (session)->day, ==, game_day_get_today ());
  g_assert_cmpuint (get_moves (session), ==, 4);

  game_session_play_kind (session, GAME_DAILY_KIND);
  test_wait (session);
  g_assert_cmpuint (get_moves (session), ==, 7);
  game_session_play_day (session, game_day_get_today ());
  test_wait (session);
  g_assert_cmpuint (get_moves (session), ==, 4);

  game_session_new_game (session, NULL);
  test_wait (session);
  g_assert_cmpstr (game_session_get_previous_id (session), ==, ordinary_id);
}

/* These two zones are 26 hours apart, so their dates always differ. */
static void
test_another_date_loses_nothing (void)
{
  g_autoptr (GameSession) session = NULL;
  g_autoptr (GPtrArray) days = NULL;
  GameDay west_day;

  g_setenv ("TZ", "WEST12", TRUE);
  session = test_start ("--daily today");
  west_day = get_metadata (session)->day;
  test_play (session, 3);

  g_setenv ("TZ", "EAST-14", TRUE);
  test_restart (&session);
  test_play (session, 3);
  g_assert_cmpuint (get_metadata (session)->day, ==, west_day);

  game_session_play_day (session, game_day_get_today ());
  test_wait (session);
  g_assert_cmpuint (get_metadata (session)->day, >, west_day);
  g_assert_cmpuint (get_help (session), ==, 0);
  test_play (session, 2);

  g_setenv ("TZ", "WEST12", TRUE);
  game_session_play_day (session, game_day_get_today ());
  test_wait (session);
  g_assert_cmpuint (get_moves (session), ==, 6);
  g_assert_cmpuint (get_help (session), ==, 0);

  days = game_statistics_list_days (test_list_games (session));
  g_assert_cmpuint (days->len, ==, 2);
  g_assert_cmpuint (test_get_streak (session), >=, 1);
  g_unsetenv ("TZ");
}

static void
test_pasted_result_is_the_first_try (void)
{
  g_autoptr (GameHistory) theirs = game_history_new_daily (game_day_get_today ());
  g_autoptr (GameSession) session = test_start ("--size 5");
  GameState state = game_history_get_state (theirs);
  g_autofree char *result = NULL;

  for (guint i = 0; i < 40; i++)
    test_play_turn (theirs, &state, i % GAME_N_DIRECTIONS);

  result = game_result_text_format (theirs, 0);
  paste (session, result);
  test_play (session, 1);
  test_restart (&session);

  g_assert_cmpuint (get_metadata (session)->day, ==, game_day_get_today ());
  g_assert_cmpuint (get_help (session), ==, 0);
  g_assert_false (get_metadata (session)->from_file);
  g_assert_cmpuint (get_metadata (session)->score_to_beat, ==, state.score);
}

static void
test_deleting_it_leaves_the_ordinary_game_in_progress (void)
{
  g_autoptr (GameSession) session = test_start ("");
  g_autofree char *daily_id = NULL;

  test_play (session, 7);
  game_session_play_day (session, game_day_get_today ());
  test_wait (session);
  test_play (session, 1);
  daily_id = test_get_id (session);
  g_assert_true (game_session_delete (session, daily_id, NULL));

  game_session_play_kind (session, GAME_DAILY_KIND);
  test_wait (session);
  g_assert_cmpuint (get_moves (session), ==, 7);
}

static void
test_score_to_beat_stays_before_the_first_move (void)
{
  g_autoptr (GameHistory) theirs =
      test_play_randomly (test_daily_setup (game_day_get_today ()), 40);
  g_autoptr (GameSession) session = test_start ("");
  g_autofree char *result = NULL;

  theirs->metadata = (GameMetadata){ .day = game_day_get_today () };
  result = game_result_text_format (theirs, 0);
  paste (session, result);
  game_session_play_kind (session, GAME_DAILY_KIND);
  test_wait (session);
  game_session_play_day (session, game_day_get_today ());
  test_wait (session);

  g_assert_cmpuint (get_metadata (session)->score_to_beat, ==,
                    game_history_get_state (theirs).score);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/daily/daily-game-is-the-game-of-its-seed", test_daily_game_is_the_game_of_its_seed);
  test_add ("/daily/wrong-days-are-refused", test_wrong_days_are_refused);
  test_add ("/daily/only-the-first-try-today-is-unassisted",
            test_only_the_first_try_today_is_unassisted);
  test_add ("/daily/playing-the-seed-first-is-a-try", test_playing_the_seed_first_is_a_try);
  test_add ("/daily/daily-and-ordinary-games-stand-side-by-side",
            test_daily_and_ordinary_games_stand_side_by_side);
  test_add ("/daily/another-date-loses-nothing", test_another_date_loses_nothing);
  test_add ("/daily/pasted-result-is-the-first-try", test_pasted_result_is_the_first_try);
  test_add ("/daily/deleting-it-leaves-the-ordinary-game-in-progress",
            test_deleting_it_leaves_the_ordinary_game_in_progress);
  test_add ("/daily/score-to-beat-stays-before-the-first-move",
            test_score_to_beat_stays_before_the_first_move);

  return g_test_run ();
}
