#include "game-settings.h"
#include "test-session-support.h"
#include "test-support.h"

static const GameState *
get_state (GameSession *session)
{
  return game_board_get_state (game_session_get_board (session));
}

static void
play_to_the_end (GameSession *session)
{
  for (int i = 0; !game_board_is_over (game_session_get_board (session)); i++)
    game_board_play (game_session_get_board (session), i % GAME_N_DIRECTIONS);
}

static void
test_options_reach_the_settings (void)
{
  g_autoptr (GSettings) settings = test_settings_new ();
  GameSession *session = test_session_new (settings, "--position '2 . ./. . 4' --rules double");

  g_assert_cmpint (g_settings_get_int (settings, "grid-rows"), ==, 2);
  g_assert_cmpint (g_settings_get_int (settings, "grid-columns"), ==, 3);
  g_assert_cmpint (game_settings_get_kind (settings).rules, ==, GAME_RULES_DOUBLE);
  assert_position (&get_state (session)->position, "2 . ./. . 4");
  g_assert_finalize_object (session);
}

static void
test_settings_apply_at_once_in_one_commit (void)
{
  g_autoptr (GSettings) settings = test_settings_new ();
  g_autoptr (GameSession) session = test_session_new (settings, "");
  guint n_commits = 0;

  g_signal_connect_swapped (game_session_get_board (session), "changed", G_CALLBACK (test_count),
                            &n_commits);
  game_settings_set_size_and_rules (settings, (GameSize){ 6, 7 }, GAME_RULES_DOUBLE);
  test_wait (session);

  g_assert_true (game_size_equal (get_state (session)->position.size, (GameSize){ 6, 7 }));
  g_assert_cmpint (get_state (session)->rules, ==, GAME_RULES_DOUBLE);
  g_assert_cmpuint (n_commits, ==, 1);

  g_settings_set_int (settings, "grid-rows", 6);
  g_settings_set_boolean (settings, "show-buttons", FALSE);
  g_assert_cmpuint (n_commits, ==, 1);
}

/* Returns the score of the first seeded 2×2 game that wins. */
static guint64
win_a_game (GameSession *session)
{
  GameOptions options = test_options ("--size 2 --seed 0");

  do
    {
      options.setup.seed++;
      game_session_new_game (session, &options);
      test_wait (session);
      play_to_the_end (session);
    }
  while (get_state (session)->winning_move == 0);

  return get_state (session)->score;
}

static void
test_record_of_a_win_stands (void)
{
  g_autoptr (GSettings) settings = test_settings_new ();
  g_autoptr (GameSession) session = test_session_new (settings, "");
  guint64 record = win_a_game (session);

  game_session_new_game (session, NULL);
  test_wait (session);
  g_assert_cmpuint (get_state (session)->score, ==, 0);
  g_assert_cmpuint (test_get_best (session), ==, record);

  g_clear_object (&session);
  session = test_session_new (settings, "");
  g_assert_cmpuint (test_get_best (session), ==, record);
}

static void
test_each_size_and_rule_set_has_its_own_best (void)
{
  g_autoptr (GSettings) settings = test_settings_new ();
  g_autoptr (GameSession) session = test_session_new (settings, "");
  guint64 record = win_a_game (session);

  game_settings_set_size_and_rules (settings, (GameSize){ 2, 2 }, GAME_RULES_DOUBLE);
  test_wait (session);
  g_assert_cmpuint (test_get_best (session), ==, 0);

  game_settings_set_size_and_rules (settings, (GameSize){ 2, 3 }, GAME_RULES_CLASSIC);
  test_wait (session);
  g_assert_cmpuint (test_get_best (session), ==, 0);
  play_to_the_end (session);

  game_settings_set_size_and_rules (settings, (GameSize){ 2, 2 }, GAME_RULES_CLASSIC);
  test_wait (session);
  g_assert_cmpuint (test_get_best (session), ==, record);
}

static void
test_given_position_sets_no_best (void)
{
  g_autoptr (GSettings) settings = test_settings_new ();
  g_autoptr (GameSession) session = test_session_new (settings, "--position '512 512/. .'");

  play_to_the_end (session);
  g_assert_cmpuint (get_state (session)->score, >=, 1024);
  g_assert_cmpuint (test_get_best (session), ==, 0);
}

static void
test_new_best_must_beat_an_earlier_one (void)
{
  g_autoptr (GSettings) settings = test_settings_new ();
  g_autoptr (GameSession) session = test_session_new (settings, "--size 3 --seed 1");
  GameOptions same_game = test_options ("--seed 1");

  for (int i = 0; get_state (session)->score == 0; i++)
    game_board_play (game_session_get_board (session), i % GAME_N_DIRECTIONS);
  g_assert_false (game_scoreboard_has_new_best (game_session_get_scoreboard (session)));

  game_session_new_game (session, &same_game);
  test_wait (session);
  g_assert_false (game_scoreboard_has_new_best (game_session_get_scoreboard (session)));
  play_to_the_end (session);
  g_assert_true (game_scoreboard_has_new_best (game_session_get_scoreboard (session)));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/session/options-reach-the-settings", test_options_reach_the_settings);
  test_add ("/session/settings-apply-at-once-in-one-commit",
            test_settings_apply_at_once_in_one_commit);
  test_add ("/session/record-of-a-win-stands", test_record_of_a_win_stands);
  test_add ("/session/each-size-and-rule-set-has-its-own-best",
            test_each_size_and_rule_set_has_its_own_best);
  test_add ("/session/given-position-sets-no-best", test_given_position_sets_no_best);
  test_add ("/session/new-best-must-beat-an-earlier-one", test_new_best_must_beat_an_earlier_one);

  return g_test_run ();
}
