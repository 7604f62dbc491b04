#include "game-commands.h"
#include "game-console.h"
#include "game-file-writer.h"
#include "game-locale.h"
#include "game-notation.h"
#include "game-series.h"

#include <glib/gi18n.h>
#include <math.h>
#include <signal.h>
#include <unistd.h>

#define HEADER "seed\tscore\tmax_tile\tmoves\tms_per_move\n"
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

/* The signal that has asked the program to end, or 0. */
static volatile sig_atomic_t caught_signal;

static void
catch_signal (int signal_number)
{
  caught_signal = signal_number;
}

/* Without SA_RESTART, a signal also ends a write to a terminal that has been paused. */
static void
set_interrupt_handler (void (*handler) (int))
{
  const struct sigaction action = { .sa_handler = handler };

  sigaction (SIGHUP, &action, NULL);
  sigaction (SIGINT, &action, NULL);
  sigaction (SIGTERM, &action, NULL);
}

static GameSeriesResult
wait_for_result (GameSeries *series, guint n_done, guint n_games)
{
  gboolean has_terminal = isatty (STDERR_FILENO);
  static gint64 next_progress;
  GameSeriesResult result;

  do
    if (caught_signal != 0)
      game_series_stop (series);
    else if (has_terminal && g_get_monotonic_time () >= next_progress)
      {
        show_progress (series, n_done, n_games);
        next_progress = g_get_monotonic_time () + PROGRESS_INTERVAL;
      }
  while (!game_series_take_result (series, PROGRESS_INTERVAL, &result));

  return result;
}

static void
erase_progress (void)
{
  if (isatty (STDERR_FILENO))
    g_printerr (ERASE_LINE);
}

static void
report_result (Totals *totals, const GameSeriesResult *result)
{
  if (totals->n_games == 0)
    game_console_print_error (result->weights_error);

  print_row (result);
  add_to_totals (totals, result);
}

static void
play_series (const GameArguments *arguments)
{
  g_autoptr (GameSeries) series = game_series_new (arguments);
  Totals totals = { 0 };

  g_print (HEADER);

  while (totals.n_games < arguments->n_games)
    {
      GameSeriesResult result = wait_for_result (series, totals.n_games, arguments->n_games);

      erase_progress ();
      report_result (&totals, &result);
    }

  print_totals (&totals);
}

static gboolean
is_output_stalled (void)
{
  GPollFD output = { .fd = STDOUT_FILENO, .events = G_IO_OUT };

  return g_poll (&output, 1, 0) <= 0;
}

/* Nothing that could block is printed until the game is saved. */
static gboolean
play_and_save (const GameArguments *arguments, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (arguments->save_path);
  Totals totals = { 0 };
  GameSeriesResult result;
  GameSeries *series;
  gboolean has_header;
  gboolean saved;

  /* An interruption only ends the game early, so that its moves are still saved. */
  set_interrupt_handler (catch_signal);
  signal (SIGPIPE, SIG_IGN);

  /* Saving before the game as well reports a bad path at once. */
  if (!game_file_write (file, arguments->history, error))
    return FALSE;

  has_header = !is_output_stalled ();
  if (has_header)
    g_print (HEADER);

  series = game_series_new (arguments);
  result = wait_for_result (series, 0, 1);
  game_series_free (series);
  saved = game_file_write (file, arguments->history, error);

  /* A program that was asked to end must not wait for a reader that has stalled. */
  set_interrupt_handler (SIG_DFL);
  if (saved && caught_signal != 0 && is_output_stalled ())
    raise (caught_signal);

  erase_progress ();
  if (!has_header)
    g_print (HEADER);

  report_result (&totals, &result);
  print_totals (&totals);

  return saved;
}

gboolean
game_autoplay_command_run (const GameArguments *arguments, GError **error)
{
  if (arguments->save_path != NULL)
    return play_and_save (arguments, error);

  play_series (arguments);
  return TRUE;
}
