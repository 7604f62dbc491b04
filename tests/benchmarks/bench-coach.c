#include "bench-support.h"
#include "game-odds.h"
#include "game-review.h"
#include "test-run.h"
#include "test-support.h"

#define N_SAMPLES 9
#define N_SOLVES 3
#define N_TIMED_MOVES 1000

/* The whole program, so the weights are read and checked each time. */
static void
bench_first_hint (void)
{
  static const char *const boards[] = { "--size 4", "--size 8", "--size 16",
                                        "--size 16 --rules double" };

  for (gsize i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      g_autofree char *command = g_strconcat ("twenty48-cli hint --seed 1 ", boards[i], NULL);
      double samples[N_SAMPLES];

      for (guint j = 0; j < N_SAMPLES; j++)
        {
          gint64 start = g_get_monotonic_time ();
          g_autoptr (TestRun) run = test_run (command, "");

          samples[j] = bench_get_ms_since (start);
          g_assert_cmpstr (run->err, ==, "");
        }

      bench_report (command, samples, N_SAMPLES, "ms");
    }
}

static void
bench_review (void)
{
  GameSetup setup = test_fresh_setup (4, 4, GAME_RULES_CLASSIC, 1);
  g_autoptr (GameHistory) history = game_history_new (&setup);
  GameState state = game_history_get_state (history);
  double samples[N_SAMPLES];

  while (state.moves < N_TIMED_MOVES)
    {
      GameEstimate estimate;

      game_estimate_compute (&estimate, &state.position, state.rules, GAME_EFFORT_QUICK, NULL);
      g_assert_true (test_play_turn (history, &state, estimate.ranking[0]));
    }

  for (guint i = 0; i < N_SAMPLES; i++)
    {
      gint64 start = g_get_monotonic_time ();
      g_autoptr (GameReview) review = game_review_new (history, GAME_EFFORT_NORMAL);

      game_review_run (review, NULL);
      samples[i] = bench_get_ms_since (start);
    }

  bench_report ("review of 1,000 moves", samples, N_SAMPLES, "ms");
}

static void
bench_odds (void)
{
  static const char *const cases[][2] = {
    { "eight large tiles", "2 . . ./4 2 . ./128 256 512 1024/16384 8192 4096 2048" },
    { "seven large tiles", ". . . ./4 2 . ./2 256 512 1024/16384 8192 4096 2048" },
    { "2x4 from the start", ". . . ./2 . 2 ." },
    { "3x3 from the start", ". . ./. . ./2 2 ." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      GamePosition position = test_position (cases[i][1]);
      g_autofree char *first = g_strconcat ("odds, ", cases[i][0], NULL);
      g_autofree char *later = g_strconcat (first, ", once solved", NULL);
      double first_samples[N_SOLVES], later_samples[N_SOLVES];
      GameTarget target;
      GameOdds odds;

      g_assert_true (game_target_find (&target, &position, GAME_RULES_CLASSIC, NULL));

      for (guint j = 0; j < N_SOLVES; j++)
        {
          gint64 start = g_get_monotonic_time ();

          g_assert_true (game_odds_compute (&odds, &target, &position, NULL, NULL));
          first_samples[j] = bench_get_ms_since (start);

          start = g_get_monotonic_time ();
          g_assert_true (game_odds_look_up (&odds, &target, &position));
          later_samples[j] = 1000 * bench_get_ms_since (start);
          game_odds_forget ();
        }

      bench_report (first, first_samples, N_SOLVES, "ms");
      bench_report (later, later_samples, N_SOLVES, "us");
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/coach/first-hint", bench_first_hint);
  test_add ("/coach/review", bench_review);
  test_add ("/coach/odds", bench_odds);

  return g_test_run ();
}
