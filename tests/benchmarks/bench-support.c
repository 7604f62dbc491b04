#include "bench-support.h"

#include "game-index.h"
#include "game-log.h"
#include "test-support.h"

#include <stdlib.h>
#include <unistd.h>

#define SIDE 6

/* Free cells count twice as much as equal neighbours. */
static int
rate (const GamePosition *position)
{
  const GameExponent *tiles = position->exponents;
  int rating = 0;

  for (int i = 0; i < SIDE * SIDE; i++)
    if (tiles[i] == 0)
      rating += 2;
    else
      rating +=
          (i % SIDE > 0 && tiles[i] == tiles[i - 1]) + (i >= SIDE && tiles[i] == tiles[i - SIDE]);

  return rating;
}

static int
rate_one_slide_ahead (const GamePosition *position)
{
  int best = rate (position);
  GameSlide slide;

  for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
    if (game_slide_compute (&slide, position, direction))
      {
        int rating = rate (&slide.after);

        best = MAX (best, rating);
      }

  return best;
}

/* Ties go by chance, so that a second try does not end as the first one did. */
static GameDirection
choose (const GameState *state, GRand *random)
{
  GameDirection best = GAME_DIRECTION_LEFT;
  double best_rating = -1;
  GameSlide slide;

  for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
    if (game_slide_compute (&slide, &state->position, direction))
      {
        double rating = rate_one_slide_ahead (&slide.after) + g_rand_double (random);

        best = rating > best_rating ? direction : best;
        best_rating = MAX (best_rating, rating);
      }

  return best;
}

GameHistory *
bench_play_long_game (guint n_moves)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  GameSetup setup = test_fresh_setup (SIDE, SIDE, GAME_RULES_CLASSIC, 1);
  GameHistory *history = game_history_new (&setup);
  GameState state = game_history_get_state (history);

  while (state.moves < n_moves)
    {
      test_play_turn (history, &state, choose (&state, random));

      if (game_state_is_over (&state))
        {
          guint n_undone = 1U << g_rand_int_range (random, 6, 17);

          game_history_seek (history, state.moves - MIN (n_undone, state.moves));
          game_history_truncate (history);
          state = game_history_get_state (history);
        }
    }

  return history;
}

void
bench_fill_store (const char *folder)
{
  g_autofree char *games = g_build_filename (folder, "games", NULL);

  g_assert_cmpint (g_mkdir_with_parents (games, 0700), ==, 0);

  for (guint i = 0; i < BENCH_N_GAMES; i++)
    {
      g_autoptr (GameHistory) history =
          test_play_randomly (test_fresh_setup (4, 4, GAME_RULES_CLASSIC, i), G_MAXUINT);
      g_autoptr (GString) log = g_string_new (NULL);
      g_autofree char *id = g_strdup_printf ("20260101-000000-%08x-00000000", i);
      g_autofree char *path = game_index_get_path (folder, id);

      history->metadata =
          (GameMetadata){ .played_at = 1767225600 + i * 3000, .seconds_played = i % 900 };
      game_log_append_game (log, history);
      g_assert_true (g_file_set_contents_full (path, log->str, (gssize) log->len,
                                               G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    }

  /* The kernel would otherwise still be writing these out during the measurement. */
  sync ();
}

double
bench_get_ms_since (gint64 start_us)
{
  return (double) (g_get_monotonic_time () - start_us) / 1000;
}

static int
compare_samples (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
bench_find_median (double *samples, guint n_samples)
{
  qsort (samples, n_samples, sizeof *samples, compare_samples);
  return samples[n_samples / 2];
}

void
bench_report (const char *what, double *samples, guint n_samples, const char *unit)
{
  double median = bench_find_median (samples, n_samples);

  g_test_message ("%s: %.3g %s (%.3g to %.3g, %u samples)", what, median, unit, samples[0],
                  samples[n_samples - 1], n_samples);
}
