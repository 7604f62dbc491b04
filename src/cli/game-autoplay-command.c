#include "game-commands.h"
#include "game-console.h"
#include "game-locale.h"
#include "game-notation.h"
#include "game-recorder.h"
#include "game-series.h"

#include <glib/gi18n.h>
#include <math.h>
#include <signal.h>
#include <unistd.h>

#define PROGRESS_INTERVAL (G_TIME_SPAN_SECOND / 4)
#define ERASE_LINE "\r\033[K"

/* The running sums from which the summary is printed. */
typedef struct
{
  guint n_games;
  guint n_wins;
  double mean_score;
  double squared_deviations;
  guint64 n_moves;
  double cpu_ms;
  guint n_by_largest[GAME_MAX_EXPONENT + 1];
} Totals;

static void
add_to_totals (Totals *self, const GameSeriesResult *result)
{
  double score = (double) result->end.score;
  double deviation = score - self->mean_score;

  /* Welford's method, which keeps its precision however large the scores are. */
  self->n_games++;
  self->mean_score += deviation / self->n_games;
  self->squared_deviations += deviation * (score - self->mean_score);

  self->n_wins += result->end.winning_move > 0;
  self->n_moves += result->n_moves;
  self->cpu_ms += result->cpu_ms;
  self->n_by_largest[game_position_get_largest (&result->end.position)]++;
}

static void
print_tiles_reached (const Totals *self)
{
  guint n_reached = 0;

  for (GameExponent exponent = GAME_MAX_EXPONENT; n_reached < self->n_games; exponent--)
    {
      g_autofree char *tile = game_notation_format_tile (exponent);

      n_reached += self->n_by_largest[exponent];
      if (n_reached > 0)
        /* Translators: a tile, and in how many of all games it was made. */
        g_printerr (_ ("Reached %s: %u of %u\n"), tile, n_reached, self->n_games);
    }
}

static void
print_totals (const Totals *self)
{
  g_printerr (_ ("Mean score: %.2f\n"), self->mean_score);

  if (self->n_games > 1)
    g_printerr (_ ("Standard error: %.2f\n"),
                sqrt (self->squared_deviations / (self->n_games - 1) / self->n_games));

  g_printerr (_ ("Won: %u of %u\n"), self->n_wins, self->n_games);
  print_tiles_reached (self);
  g_printerr (_ ("Time per move: %.3f ms\n"), self->cpu_ms / (double) MAX (self->n_moves, 1));
}

static void
print_row (const GameSeriesResult *result)
{
  GameExponent largest = game_position_get_largest (&result->end.position);
  char time[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (time, sizeof time, "%.4f", result->cpu_ms / MAX (result->n_moves, 1));
  g_print ("%" G_GUINT64_FORMAT "\t%" G_GUINT64_FORMAT "\t%" G_GUINT64_FORMAT "\t%u\t%s\n",
           result->end.seed, result->end.score, game_exponent_to_value (largest), result->end.moves,
           time);
}

static void
show_progress (GameSeries *series, guint n_done, guint n_games)
{
  g_autofree char *moves = game_locale_format_number (game_series_count_moves (series));

  g_printerr (ERASE_LINE);
  g_printerr (_ ("Games: %u of %u. Moves: %s"), n_done, n_games, moves);
}

static volatile sig_atomic_t is_interrupted;

static void
interrupt (int signal_number)
{
  is_interrupted = TRUE;
}

static void
play_series (const GameArguments *arguments)
{
  g_autoptr (GameSeries) series = game_series_new (arguments);
  gboolean has_terminal = isatty (STDERR_FILENO);
  gint64 next_progress = 0;
  Totals totals = { 0 };

  g_print ("seed\tscore\tmax_tile\tmoves\tms_per_move\n");

  while (totals.n_games < arguments->n_games)
    {
      GameSeriesResult result;

      if (has_terminal && g_get_monotonic_time () >= next_progress)
        {
          show_progress (series, totals.n_games, arguments->n_games);
          next_progress = g_get_monotonic_time () + PROGRESS_INTERVAL;
        }

      if (is_interrupted)
        game_series_stop (series);

      if (!game_series_take_result (series, PROGRESS_INTERVAL, &result))
        continue;

      if (has_terminal)
        g_printerr (ERASE_LINE);
      if (totals.n_games == 0)
        game_console_print_error (result.weights_error);

      print_row (&result);
      add_to_totals (&totals, &result);
    }

  print_totals (&totals);
}

gboolean
game_autoplay_command_run (const GameArguments *arguments, GError **error)
{
  const char *path = arguments->save_path;

  if (path != NULL)
    {
      /* An interruption only ends the game early, so that its moves are still saved. */
      signal (SIGHUP, interrupt);
      signal (SIGINT, interrupt);
      signal (SIGTERM, interrupt);

      /* Saving before the game as well reports a bad path at once. */
      if (!game_recorder_write (arguments->history, path, arguments->options.file, error))
        return FALSE;
    }

  play_series (arguments);

  return path == NULL || game_recorder_write (arguments->history, path, path, error);
}
