#include "bench-support.h"
#include "game-diagnosis.h"
#include "game-lessons.h"
#include "test-support.h"

#include <time.h>

#define N_SAMPLES 3
#define MOVES_TAKEN_BACK 60
#define N_HINTS 25

/* The coach plays, but slides at random once in `moves_per_slip`. A game that is lost too soon goes
 * back a little, so it keeps coming close to a loss, which is the most work for the lessons. */
static GameHistory *
play (GameSetup setup, guint n_moves, int moves_per_slip)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  GameHistory *history = game_history_new (&setup);
  GameState state = game_history_get_state (history);

  while (state.moves < n_moves)
    {
      GameEstimate estimate;
      int choice = 0;

      if (game_state_is_over (&state))
        {
          game_history_seek (history, state.moves - MIN (state.moves, MOVES_TAKEN_BACK));
          game_history_truncate (history);
          state = game_history_get_state (history);
        }

      game_estimate_compute (&estimate, &state.position, state.rules, GAME_EFFORT_QUICK, NULL);
      if (g_rand_int_range (random, 0, moves_per_slip) == 0)
        choice = g_rand_int_range (random, 0, (int) estimate.n_legal);

      g_assert_true (test_play_turn (history, &state, estimate.ranking[choice]));
    }

  return history;
}

static double
get_cpu_ms_since (clock_t start)
{
  return 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC;
}

static void
print_samples (const char *what, const char *board, const GameLessons *report, double *samples)
{
  g_autofree char *label = g_strdup_printf ("%s, %u moves on %s", what, report->n_moves, board);

  bench_report (label, samples, N_SAMPLES, "ms");
}

/* On evenly spaced boards of the game, with the weights loaded. */
static void
bench_hints (const char *board, const GameHistory *history)
{
  g_autofree char *label = g_strconcat ("a hint on ", board, NULL);
  g_autofree char *cpu_label = g_strconcat ("CPU time of ", label, NULL);
  double waited[N_HINTS], worked[N_HINTS];

  for (guint i = 0; i < N_HINTS; i++)
    {
      guint move = (game_history_get_length (history) - 1) * (i + 1) / N_HINTS;
      GameState state = game_history_get_state_at (history, move);
      gint64 start = g_get_monotonic_time ();
      clock_t cpu_start = clock ();
      g_autoptr (GAsyncResult) result = NULL;

      game_judgement_compute_async (&state.position, state.rules, GAME_DEPTH_AT_ONCE, NULL,
                                    test_keep_result, &result);
      while (result == NULL)
        g_main_context_iteration (NULL, TRUE);

      waited[i] = bench_get_ms_since (start);
      worked[i] = get_cpu_ms_since (cpu_start);
    }

  bench_report (label, waited, N_HINTS, "ms");
  bench_report (cpu_label, worked, N_HINTS, "ms");
}

/* What warnings add to a key, over the last moves of the game, where most warnings come. */
static void
bench_warnings (const char *board, const GameHistory *history)
{
  g_autofree char *label = g_strconcat ("CPU time that warnings add to a key on ", board, NULL);
  guint length = game_history_get_length (history), n_moves = MIN (length, 1000);
  double samples[N_SAMPLES];

  for (guint i = 0; i < N_SAMPLES; i++)
    {
      GameState state = game_history_get_state_at (history, length - n_moves);
      clock_t start = clock ();
      GameJudgement judgement;

      while (state.moves < length)
        {
          const GameTurn *turn = game_history_get_turn (history, state.moves);

          game_judgement_warns (&judgement, &state.position, state.rules, turn->direction);
          game_turn_replay (turn, &state);
        }

      samples[i] = get_cpu_ms_since (start) / n_moves;
    }

  bench_report (label, samples, N_SAMPLES, "ms");
}

/* Takes the history. */
static void
bench_game (const char *board, GameHistory *history)
{
  double waited[N_SAMPLES], worked[N_SAMPLES], practised[N_SAMPLES];
  GameLessons report;
  GameJudgement judgement;

  for (guint i = 0; i < N_SAMPLES; i++)
    {
      gint64 start = g_get_monotonic_time ();
      clock_t cpu_start = clock ();

      game_lessons_compute (&report, history, NULL);
      waited[i] = bench_get_ms_since (start);
      worked[i] = get_cpu_ms_since (cpu_start);

      cpu_start = clock ();
      if (report.n_lessons > 0)
        game_judgement_compute (&judgement, &report.lessons[0].before,
                                game_history_get_start (history)->rules, NULL);
      practised[i] = get_cpu_ms_since (cpu_start);
    }

  print_samples ("lessons", board, &report, waited);
  print_samples ("CPU time of lessons", board, &report, worked);
  if (report.n_lessons > 0)
    print_samples ("CPU time of one position", board, &report, practised);

  bench_hints (board, history);
  bench_warnings (board, history);
  game_history_unref (history);
}

static void
bench_habits (void)
{
  g_autoptr (GPtrArray) games =
      g_ptr_array_new_with_free_func ((GDestroyNotify) game_history_unref);
  double samples[N_SAMPLES];
  GameDiagnosis diagnosis;

  for (guint64 seed = 1; seed <= 20; seed++)
    g_ptr_array_add (games, play (test_fresh_setup (4, 4, GAME_RULES_CLASSIC, seed), 1000, 8));

  for (guint i = 0; i < N_SAMPLES; i++)
    {
      clock_t start = clock ();

      game_diagnosis_compute (&diagnosis, games, games->len, NULL);
      samples[i] = get_cpu_ms_since (start);
    }

  bench_report ("CPU time of the habits of 20 games of 1000 moves", samples, N_SAMPLES, "ms");
}

int
main (void)
{
  bench_habits ();
  bench_game ("4x4", play (test_fresh_setup (4, 4, GAME_RULES_CLASSIC, 1), 1000, 8));
  bench_game ("4x4", play (test_fresh_setup (4, 4, GAME_RULES_CLASSIC, 1), 7000, 100));
  bench_game ("5x5", play (test_fresh_setup (5, 5, GAME_RULES_CLASSIC, 1), 20000, 100));
  bench_game ("5x5 at random",
              test_play_randomly (test_fresh_setup (5, 5, GAME_RULES_CLASSIC, 1), 20000));
  bench_game ("6x6 Double at random",
              test_play_randomly (test_fresh_setup (6, 6, GAME_RULES_DOUBLE, 1), 20000));
  bench_game ("16x16 at random",
              test_play_randomly (test_fresh_setup (16, 16, GAME_RULES_CLASSIC, 1), 20000));

  return 0;
}
