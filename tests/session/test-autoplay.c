#include "game-autoplay.h"
#include "test-session-support.h"
#include "test-support.h"

static GameSession *
start_session (const char *options)
{
  g_autoptr (GSettings) settings = test_settings_new ();

  g_settings_set_int (settings, "autoplay-speed", 6);

  return test_session_new (settings, options);
}

static void
test_answer_for_a_changed_board_is_dropped (void)
{
  g_autoptr (GameSession) session = start_session ("--size 3x4");
  const GameState *state = game_board_get_state (game_session_get_board (session));
  GameHint *early = game_session_get_hint (session);
  g_autoptr (GameHint) late = game_hint_new ();
  guint n_early = 0;
  guint n_late = 0;

  g_signal_connect_swapped (early, "notify::direction", G_CALLBACK (test_count), &n_early);
  g_signal_connect_swapped (late, "notify::direction", G_CALLBACK (test_count), &n_late);

  test_request_hint (session);
  test_play (session, 1);

  for (guint i = 1; i <= 20; i++)
    {
      game_hint_request (late, &state->position, state->rules);
      iterate_until (n_late == i);
    }

  g_assert_cmpuint (n_early, ==, 0);
}

static void
test_plays_to_the_end_and_can_be_undone (void)
{
  g_autoptr (GameSession) session = start_session ("--size 2x3");
  GameAutoplay *autoplay = game_session_get_autoplay (session);
  GameBoard *board = game_session_get_board (session);

  game_autoplay_start (autoplay);
  iterate_until (!game_autoplay_is_running (autoplay));

  g_assert_true (game_board_is_over (board));
  g_assert_cmpint (game_board_get_history (board)->metadata.assists, ==, GAME_ASSIST_AUTOPLAY);
  g_assert_cmpuint (test_get_best (session), ==, 0);

  while (game_board_undo (board))
    continue;
  g_assert_cmpuint (game_board_get_state (board)->moves, ==, 0);
}

static void
test_another_change_stops_it (void)
{
  g_autoptr (GameSession) session = start_session ("--size 5");
  GameAutoplay *autoplay = game_session_get_autoplay (session);

  game_autoplay_start (autoplay);
  iterate_until (game_board_get_state (game_session_get_board (session))->moves > 3);
  game_session_new_game (session, NULL);
  test_wait (session);

  g_assert_false (game_autoplay_is_running (autoplay));
}

static void
test_stops_at_two_million_moves (void)
{
  g_autoptr (GameSession) session = start_session ("");
  GameAutoplay *autoplay = game_session_get_autoplay (session);
  g_autoptr (GameHistory) history =
      test_play_randomly (test_fresh_setup (11, 11, GAME_RULES_CLASSIC, 1), 1999997);
  GameBoard *board = game_session_get_board (session);

  game_session_open (session, history);
  test_wait (session);
  game_autoplay_start (autoplay);
  iterate_until (!game_autoplay_is_running (autoplay));

  g_assert_cmpuint (game_board_get_state (board)->moves, ==, 2000000);
  g_assert_false (game_board_is_over (board));
  g_assert_false (game_autoplay_can_run (autoplay));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/autoplay/answer-for-a-changed-board-is-dropped",
            test_answer_for_a_changed_board_is_dropped);
  test_add ("/autoplay/plays-to-the-end-and-can-be-undone",
            test_plays_to_the_end_and_can_be_undone);
  test_add ("/autoplay/another-change-stops-it", test_another_change_stops_it);
  test_add ("/autoplay/stops-at-two-million-moves", test_stops_at_two_million_moves);

  return g_test_run ();
}
