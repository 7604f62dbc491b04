#include "test-session-support.h"
#include "test-support.h"

static void
lose_game (GameSession *session, gboolean by_autoplay)
{
  game_session_new_game (session, NULL);
  test_wait (session);
  if (by_autoplay)
    game_scoreboard_add_help (game_session_get_scoreboard (session), GAME_ASSIST_AUTOPLAY);

  test_play (session, 10000);
}

static const GameDiagnosis *
wait_for_lost_games (GameSession *session, guint n_lost)
{
  GameHabitTracker *tracker = game_session_get_habits (session);

  game_habit_tracker_refresh (tracker);
  iterate_until (game_habit_tracker_get_diagnosis (tracker) != NULL &&
                 game_habit_tracker_get_diagnosis (tracker)->n_followed == n_lost);

  return game_habit_tracker_get_diagnosis (tracker);
}

static void
test_diagnosis_follows_the_games_that_the_player_played (void)
{
  g_autoptr (GameSession) session = test_start ("");
  const GameDiagnosis *diagnosis;

  g_assert_null (game_habit_tracker_get_diagnosis (game_session_get_habits (session)));
  g_assert_cmpint (wait_for_lost_games (session, 0)->finding, ==, GAME_FINDING_TOO_FEW_GAMES);

  for (int i = 0; i < 8; i++)
    lose_game (session, i == 3);

  test_list_games (session);
  diagnosis = wait_for_lost_games (session, 7);
  g_assert_cmpuint (diagnosis->n_lost, ==, 5);
  g_assert_cmpint (game_diagnosis_get_next_habit (diagnosis), ==, GAME_HABIT_CORNER);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/habits/diagnosis-follows-the-games-that-the-player-played",
            test_diagnosis_follows_the_games_that_the_player_played);

  return g_test_run ();
}
