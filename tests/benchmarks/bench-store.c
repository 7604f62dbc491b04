#include "bench-support.h"
#include "game-autosave.h"
#include "game-board.h"
#include "game-file.h"
#include "test-run.h"
#include "test-support.h"
#include "test-verse.h"

#include <stdlib.h>

#define N_RUNS 9
#define N_SEEKS 2000
#define N_SAVES 200

static void
measure_opening_file (const char *what, const char *path)
{
  g_autofree char *command_line = g_strconcat ("twenty48-cli show ", path, NULL);
  g_auto (GStrv) argv = test_command (command_line);
  g_autofree char *timed = g_strdup_printf ("time --format=%%M '%s' show %s", argv[0], path);
  g_autofree char *kilobytes = NULL;
  g_autofree char *board = NULL;
  double samples[N_RUNS];

  for (int i = 0; i < N_RUNS; i++)
    {
      gint64 start = g_get_monotonic_time ();
      g_autoptr (TestRun) run = test_run (command_line, "");

      samples[i] = bench_get_ms_since (start);
      g_assert_cmpint (run->status, ==, 0);
    }

  bench_report (what, samples, N_RUNS, "ms");

  /* A child of this process would count this one's memory as its own peak. */
  g_assert_true (g_spawn_command_line_sync (timed, &board, &kilobytes, NULL, NULL));
  g_test_message ("%s, peak memory: %.0f MB", what, g_ascii_strtod (kilobytes, NULL) / 1024);
}

static void
measure_opening (const char *what, guint n_moves)
{
  g_autoptr (GameHistory) history = bench_play_long_game (n_moves);
  g_autofree char *path = test_write_game ("long.twenty48", history);

  measure_opening_file (what, path);
}

static void
test_opening_replay (void)
{
  g_autoptr (GameHistory) history = bench_play_long_game (40000);
  g_autoptr (GString) text = test_verse_encode (history, -1);
  g_autofree char *bytes = test_verse_to_latin1 (text->str);
  g_autofree char *path = test_write_file ("long.vrs", bytes, -1);

  measure_opening_file ("Opening a replay of 40,000 moves", path);
}

static void
test_opening (void)
{
  measure_opening ("Opening 100,000 moves", 100000);
  measure_opening ("Opening 1,000,000 moves", 1000000);
}

static void
test_seeking (void)
{
  g_autoptr (GameHistory) history = bench_play_long_game (1000000);
  g_autoptr (GameBoard) board = game_board_new_for_history (history);
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  double samples[N_SEEKS];

  for (int i = 0; i < N_SEEKS; i++)
    {
      int move = g_rand_int_range (random, 0, 1000001);
      gint64 start = g_get_monotonic_time ();

      game_board_seek (board, move);
      game_board_commit (board);
      samples[i] = bench_get_ms_since (start);
      g_assert_cmpuint (game_board_get_state (board)->moves, ==, move);
    }

  bench_report ("Seeking in 1,000,000 moves", samples, N_SEEKS, "ms");
}

static void
measure_saving (const char *what, guint n_moves)
{
  g_autoptr (GameAutosave) autosave = game_autosave_new (g_get_user_data_dir ());
  g_autofree char *path = g_strdup_printf ("%s/%u.twenty48", g_get_user_data_dir (), n_moves);
  g_autoptr (GameHistory) history = bench_play_long_game (n_moves);
  GameState state = game_history_get_state (history);
  double samples[N_SAVES];
  guint n_samples = 0;

  game_autosave_follow (autosave, game_journal_new (path, history));

  for (int i = 0; n_samples < N_SAVES && !game_state_is_over (&state); i++)
    if (test_play_turn (history, &state, i % GAME_N_DIRECTIONS))
      {
        gint64 start = g_get_monotonic_time ();

        game_autosave_record (autosave, GAME_CAUSE_MOVE);
        samples[n_samples++] = bench_get_ms_since (start) * 1000;
      }

  g_assert_cmpuint (n_samples, >, 0);
  bench_report (what, samples, n_samples, "us");
}

static void
test_saving (void)
{
  measure_saving ("Saving a move after 10", 10);
  measure_saving ("Saving a move after 1,000,000", 1000000);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/store/opening", test_opening);
  test_add ("/store/opening-replay", test_opening_replay);
  test_add ("/store/seeking", test_seeking);
  test_add ("/store/saving", test_saving);

  return g_test_run ();
}
