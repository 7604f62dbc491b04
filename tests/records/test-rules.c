#include "game-statistics.h"
#include "test-support.h"

static GameDay
add_days (GameDay day, int n_days)
{
  GDate date = game_day_to_date (day);

  g_date_set_julian (&date, (guint32) ((int) g_date_get_julian (&date) + n_days));
  return g_date_get_year (&date) * 10000U + g_date_get_month (&date) * 100 + g_date_get_day (&date);
}

static void
assert_streak (const GArray *days, GameDay today, guint current, guint longest)
{
  GameStreak streak = game_records_count_streak (days, today);

  g_assert_cmpuint (streak.current, ==, current);
  g_assert_cmpuint (streak.longest, ==, longest);
}

static void
test_streak_counts_back_from_today (void)
{
  static const GameDay played[] = { 20250104, 20241230, 20270101, 20250101, 20241231, 20250103 };
  g_autoptr (GArray) days = g_array_new (FALSE, FALSE, sizeof (GameDay));

  assert_streak (days, 20250104, 0, 0);

  g_array_append_vals (days, played, G_N_ELEMENTS (played));
  assert_streak (days, 20241229, 1, 1);
  assert_streak (days, 20250102, 3, 3);
  assert_streak (days, 20250103, 2, 3);
  assert_streak (days, 20250105, 2, 3);
  assert_streak (days, 20250106, 0, 3);
}

static void
test_streak_is_a_run_of_days_in_any_order (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (18);

  for (int round = 0; round < 1000; round++)
    {
      g_autoptr (GArray) days = g_array_new (FALSE, FALSE, sizeof (GameDay));
      GameDay today = add_days (20240220, g_rand_int_range (random, 0, 400));
      guint n_days = (guint) g_rand_int_range (random, 0, 40);
      int last = g_rand_int_range (random, -1, 2);

      /* Before the run comes a gap, and after it days that are too far off. */
      for (guint i = 0; i < n_days + 10; i++)
        {
          int offset = i < n_days       ? last - (int) i
                       : i < n_days + 5 ? -3 - (int) i
                                        : 2 + (int) (i - n_days - 5);
          GameDay day = add_days (today, offset);

          g_array_insert_val (days, (guint) g_rand_int_range (random, 0, (int) i + 1), day);
        }

      g_assert_cmpuint (game_records_count_streak (days, today).current, ==, n_days);
    }
}

static void
test_first_move_is_on_time_within_a_day (void)
{
  for (int offset = -3; offset <= 3; offset++)
    {
      g_autoptr (GameHistory) history = game_history_new_daily (20240301);
      GameState state = game_history_get_state (history);
      GameDay today = add_days (20240301, offset);
      GameAssists help = ABS (offset) <= 1 ? 0 : GAME_ASSIST_SEED;

      game_records_prepare_daily (history);
      g_assert_cmpuint (game_records_get_help (history, today), ==, help);

      for (GameDirection direction = 0; state.moves == 0; direction++)
        test_play_turn (history, &state, direction);

      game_records_judge_first_move (history, today);
      g_assert_cmpuint (game_records_get_result_help (history, 20300101), ==, help);
    }
}

static void
test_each_kind_of_help_has_its_effect_on_the_best (void)
{
  static const struct
  {
    GameAssists help;
    gboolean counts;
  } kinds[] = {
    { GAME_ASSIST_UNDO, TRUE }, { GAME_ASSIST_HINT, TRUE },      { GAME_ASSIST_WARNING, TRUE },
    { GAME_ASSIST_SEED, TRUE }, { GAME_ASSIST_AUTOPLAY, FALSE }, { GAME_ASSIST_POSITION, FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autoptr (GameHistory) history =
          test_play_randomly (test_fresh_setup (6, 6, GAME_RULES_CLASSIC, 1), 30);
      GameState state = game_history_get_state (history);
      guint64 unassisted = state.score;
      g_autoptr (GameSummary) game = NULL;

      history->metadata = (GameMetadata){ 0 };
      game_history_add_assist (history, kinds[i].help);
      for (guint move = 0; move < 30; move++)
        test_play_turn (history, &state, move % GAME_N_DIRECTIONS);

      test_assert_round_trip (history);
      game = game_summary_new ("game", 0, history);
      g_assert_true (game_records_is_assisted (game));
      g_assert_cmpuint (game_records_get_best (game, 0, 0).score, ==,
                        kinds[i].counts ? state.score : unassisted);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/rules/streak-counts-back-from-today", test_streak_counts_back_from_today);
  test_add ("/rules/streak-is-a-run-of-days-in-any-order",
            test_streak_is_a_run_of_days_in_any_order);
  test_add ("/rules/first-move-is-on-time-within-a-day", test_first_move_is_on_time_within_a_day);
  test_add ("/rules/each-kind-of-help-has-its-effect-on-the-best",
            test_each_kind_of_help_has_its_effect_on_the_best);

  return g_test_run ();
}
