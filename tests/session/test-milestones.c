#include "test-session-support.h"
#include "test-support.h"

#include <glib/gstdio.h>

static GameState
get_state (GameSession *session)
{
  return game_history_get_state (test_get_history (session));
}

static void
keep_exponent (guint *largest, guint exponent)
{
  g_assert_cmpuint (exponent, >, *largest);
  *largest = exponent;
}

/* Plays the game of a seed, and returns the largest tile that was told of as a first. */
static guint
find_first_tile (const char *options, guint n_moves)
{
  g_autoptr (GameSession) session = test_start (options);
  guint largest = 0;

  g_signal_connect_swapped (game_session_get_scoreboard (session), "first-tile",
                            G_CALLBACK (keep_exponent), &largest);
  test_play (session, n_moves);

  return largest;
}

static void
test_tile_is_first_only_once (void)
{
  guint first = find_first_tile ("--size 6 --seed 1", 60);
  g_autofree char *slot =
      g_build_filename (g_get_user_data_dir (), "twenty48", "slots-1", "6x6-classic-tile", NULL);

  g_assert_cmpuint (first, >=, 4);
  g_assert_cmpuint (find_first_tile ("--size 6 --seed 1", 60), ==, 0);

  /* A store of an earlier version has no such slot. */
  g_assert_cmpint (g_unlink (slot), ==, 0);
  g_assert_cmpuint (find_first_tile ("--size 6 --seed 1", 60), ==, 0);
  g_assert_cmpuint (find_first_tile ("--size 6 --seed 1", 400), >, first);
  g_assert_cmpuint (find_first_tile ("--position '512 512/. .'", 2), ==, 0);
}

static void
test_best_is_passed_once (void)
{
  g_autoptr (GameSession) session = test_start ("--size 6 --seed 1");
  guint n_passed = 0;

  g_signal_connect_swapped (game_session_get_scoreboard (session), "passed-best",
                            G_CALLBACK (test_count), &n_passed);
  test_play (session, 20);
  g_assert_cmpuint (n_passed, ==, 0);

  game_session_new_game (session, NULL);
  test_wait (session);
  test_play (session, 100);
  while (game_board_undo (game_session_get_board (session)))
    continue;
  test_play (session, 100);
  g_assert_cmpuint (n_passed, ==, 1);

  test_restart (&session);
  g_signal_connect_swapped (game_session_get_scoreboard (session), "passed-best",
                            G_CALLBACK (test_count), &n_passed);
  test_play (session, 50);
  g_assert_cmpuint (n_passed, ==, 1);
}

static void
test_rank_is_among_the_own_games_of_a_kind (void)
{
  g_autoptr (GameSession) session = test_start ("--size 5");
  guint64 scores[6];
  guint place = 1;
  GameRank rank;

  test_play (session, 300);
  game_session_set_kind (session, (GameKind){ { 3, 3 }, GAME_RULES_CLASSIC });
  test_wait (session);

  for (gsize i = 0; i < G_N_ELEMENTS (scores); i++)
    {
      game_session_new_game (session, NULL);
      test_wait (session);
      test_play (session, 1000);
      scores[i] = get_state (session).score;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (scores); i++)
    place += scores[i] > get_state (session).score;

  /* Looking back at a finished game does not change where it stands. */
  g_assert_true (game_board_undo (game_session_get_board (session)));
  g_assert_true (game_board_redo (game_session_get_board (session)));
  test_list_games (session);
  rank = game_scoreboard_get_rank (game_session_get_scoreboard (session));

  g_assert_false (rank.assisted);
  g_assert_cmpuint (rank.n_games, ==, G_N_ELEMENTS (scores));
  g_assert_cmpuint (rank.place, ==, place);
}

static void
test_time_to_the_goal_survives_every_way_of_saving (void)
{
  static const char log[] = "Twenty48 game, format 1\nposition 8 8/. .\n"
                            "clock 1000 7\nleft 2,2=2\nclock 1030 37\nright 2,1=2\n";
  g_autoptr (GameHistory) history = test_read_log (log, strlen (log), NULL);
  g_autoptr (GString) written = test_write_log (history);
  g_autoptr (GameHistory) again = test_read_log (written->str, written->len, NULL);
  g_autoptr (GameSession) session = test_start ("");
  g_autoptr (GameStatistics) statistics = NULL;

  g_assert_cmpuint (again->metadata.seconds_played, ==, 37);
  g_assert_cmpuint (again->metadata.seconds_to_goal, ==, 7);

  game_session_open (session, again);
  test_wait (session);
  game_scoreboard_count_as_mine (game_session_get_scoreboard (session));
  game_session_new_game (session, NULL);
  test_wait (session);
  test_restart (&session);

  statistics = test_get_statistics (session, TRUE);
  g_assert_cmpuint (statistics->fastest_goal, ==, 7);
  g_assert_cmpuint (statistics->mean_score, ==, 16);
}

static void
test_untimed_moves_make_no_fastest_win (void)
{
  g_autoptr (GameHistory) history =
      test_play_randomly (test_fresh_setup (6, 6, GAME_RULES_CLASSIC, 1), 1000);

  /* This is how a game looks that went on from a replay, just before its goal. */
  history->metadata = (GameMetadata){ .seconds_played = 2 };
  game_history_mark_goal (history);
  g_assert_cmpuint (history->metadata.seconds_to_goal, ==, 0);

  history->metadata = (GameMetadata){ .seconds_played = 120 };
  game_history_mark_goal (history);
  g_assert_cmpuint (history->metadata.seconds_to_goal, ==, 120);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/milestones/tile-is-first-only-once", test_tile_is_first_only_once);
  test_add ("/milestones/best-is-passed-once", test_best_is_passed_once);
  test_add ("/milestones/rank-is-among-the-own-games-of-a-kind",
            test_rank_is_among_the_own_games_of_a_kind);
  test_add ("/milestones/time-to-the-goal-survives-every-way-of-saving",
            test_time_to_the_goal_survives_every_way_of_saving);
  test_add ("/milestones/untimed-moves-make-no-fastest-win",
            test_untimed_moves_make_no_fastest_win);

  return g_test_run ();
}
