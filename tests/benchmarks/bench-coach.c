#include "bench-support.h"
#include "game-review.h"
#include "test-run.h"
#include "test-support.h"

#define N_SAMPLES 9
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

      game_review_run (review, NULL, NULL);
      samples[i] = bench_get_ms_since (start);
    }

  bench_report ("review of 1,000 moves", samples, N_SAMPLES, "ms");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/coach/first-hint", bench_first_hint);
  test_add ("/coach/review", bench_review);

  return g_test_run ();
}
