#include "test-session-support.h"
#include "test-support.h"

/* Right jams the board, and Down is safe. */
#define CROWDED "--position '2 8 2 4/128 32 64 2/16 8 16 ./256 512 4 2'"

static GameSession *
start_session (const char *options, gboolean warns)
{
  g_autoptr (GSettings) settings = test_settings_new ();

  if (warns)
    g_settings_set_boolean (settings, "warn", TRUE);

  return test_session_new (settings, options);
}

static gboolean
allows (GameSession *session, GameDirection direction, gint64 milliseconds)
{
  return game_warner_allows (game_session_get_warner (session), direction,
                             milliseconds * G_TIME_SPAN_MILLISECOND);
}

static gboolean
has_help (GameSession *session)
{
  return (test_get_history (session)->metadata.assists & GAME_ASSIST_WARNING) != 0;
}

static void
test_off_by_default (void)
{
  g_autoptr (GameSession) session = start_session (CROWDED, FALSE);

  g_assert_true (allows (session, GAME_DIRECTION_RIGHT, 1000));
  g_assert_false (has_help (session));
}

static void
test_same_slide_confirms_after_a_pause (void)
{
  g_autoptr (GameSession) session = start_session (CROWDED, TRUE);
  guint n_warnings = 0;

  g_signal_connect_swapped (game_session_get_warner (session), "warned", G_CALLBACK (test_count),
                            &n_warnings);
  g_assert_true (allows (session, GAME_DIRECTION_DOWN, 0));
  g_assert_false (has_help (session));

  for (gint64 time = 1000; time <= 4000; time += 150)
    g_assert_false (allows (session, GAME_DIRECTION_RIGHT, time));

  g_assert_true (allows (session, GAME_DIRECTION_RIGHT, 4500));
  g_assert_cmpuint (n_warnings, ==, 1);
  g_assert_true (has_help (session));
}

static void
test_other_slide_ends_the_warning (void)
{
  g_autoptr (GameSession) session = start_session (CROWDED, TRUE);
  GameBoard *board = game_session_get_board (session);

  g_assert_false (allows (session, GAME_DIRECTION_RIGHT, 1000));
  g_assert_false (allows (session, GAME_DIRECTION_DOWN, 1050));
  g_assert_true (allows (session, GAME_DIRECTION_DOWN, 1300));

  g_assert_true (game_board_play (board, GAME_DIRECTION_DOWN));
  g_assert_true (game_board_undo (board));
  g_assert_false (allows (session, GAME_DIRECTION_RIGHT, 9000));
}

static void
test_hint_gives_way_to_the_odds (void)
{
  g_autoptr (GameSession) session =
      start_session ("--position '16384 4096 1024 2/8192 2048 512 2/256 128 64 4/16 4 4 2'", FALSE);
  GameHint *hint = game_session_get_hint (session);
  guint n_answers = 0;

  g_signal_connect_swapped (hint, "notify::direction", G_CALLBACK (test_count), &n_answers);
  test_request_hint (session);
  iterate_until (n_answers == 2);

  g_assert_cmpint (game_hint_get_judgement (hint)->basis, ==, GAME_BASIS_ODDS);
  g_assert_cmpint (game_hint_get_judgement (hint)->best, ==, GAME_DIRECTION_LEFT);
  game_odds_forget ();
}

static void
test_odds_are_solved_ahead_of_the_key (void)
{
  g_autoptr (GameSession) session =
      start_session ("--position '16384 4096 1024 2/8192 2048 512 2/256 128 64 4/16 4 4 2'", TRUE);

  iterate_until (!allows (session, GAME_DIRECTION_RIGHT, 1000));
  g_assert_true (allows (session, GAME_DIRECTION_LEFT, 2000));
  game_odds_forget ();
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/warner/off-by-default", test_off_by_default);
  test_add ("/warner/same-slide-confirms-after-a-pause", test_same_slide_confirms_after_a_pause);
  test_add ("/warner/other-slide-ends-the-warning", test_other_slide_ends_the_warning);
  test_add ("/warner/hint-gives-way-to-the-odds", test_hint_gives_way_to_the_odds);
  test_add ("/warner/odds-are-solved-ahead-of-the-key", test_odds_are_solved_ahead_of_the_key);

  return g_test_run ();
}
