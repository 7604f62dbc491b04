#include "game-commands.h"
#include "game-error.h"
#include "game-file-writer.h"
#include "game-locale.h"
#include "game-notation.h"
#include "game-parallel.h"

#include <glib/gi18n.h>
#include <math.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

#define HEADER "seed\tscore\tmax_tile\tmoves\tms_per_move\n"
#define PROGRESS_INTERVAL (G_TIME_SPAN_SECOND / 4)
#define ERASE_LINE "\r\033[K"

typedef struct
{
  GameState end;
  guint n_moves; /* that the coach played */
  double cpu_ms;
  const GError *weights_error; /* set if the coach played without its weights */
} Result;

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

/* The games, which are played side by side on all cores. The first goes on from the arguments'
 * history, and the others start in the same way with the seeds that follow. */
typedef struct
{
  const GameArguments *arguments;
  gboolean has_terminal;

  /* `output_mutex` guards the rest. */
  GHashTable *waiting; /* by number, the results whose rows must wait for an earlier game's */
  Totals totals;
  guint64 n_moves;
  gint64 next_progress;
} Series;

static GMutex output_mutex;

static void
add_to_totals (Totals *self, const Result *result)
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
print_totals (const Totals *self)
{
  g_printerr (_ ("Mean score: %.2f\n"), self->mean_score);

  if (self->n_games > 1)
    g_printerr (_ ("Standard error: %.2f\n"),
                sqrt (self->squared_deviations / (self->n_games - 1) / self->n_games));

  g_printerr (_ ("Won: %u of %u\n"), self->n_wins, self->n_games);

  for (guint exponent = GAME_MAX_EXPONENT, n_reached = 0; n_reached < self->n_games; exponent--)
    {
      g_autofree char *tile = game_notation_format_tile ((GameExponent) exponent);

      n_reached += self->n_by_largest[exponent];
      if (n_reached > 0)
        /* Translators: a tile, and in how many of all games it was made. */
        g_printerr (_ ("Reached %s: %u of %u\n"), tile, n_reached, self->n_games);
    }

  g_printerr (_ ("Time per move: %.3f ms\n"), self->cpu_ms / (double) MAX (self->n_moves, 1));
}

static void
count_move (Series *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&output_mutex);

  self->n_moves++;

  if (g_get_monotonic_time () >= self->next_progress)
    {
      g_autofree char *moves = game_locale_format_number (self->n_moves);

      g_printerr (ERASE_LINE);
      g_printerr (_ ("Games: %u of %u. Moves: %s"), self->totals.n_games, self->arguments->n_games,
                  moves);
      self->next_progress = g_get_monotonic_time () + PROGRESS_INTERVAL;
    }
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

static double
get_cpu_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);

  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static GameState
get_start (const Series *self, guint number)
{
  const GameOptions *options = &self->arguments->options;
  GameState state = game_history_get_state (self->arguments->history);
  GameSetup setup = { .position = state.position,
                      .rules = state.rules,
                      .seed = state.seed + number,
                      .score = state.score };

  /* Unless the player gave a board, each game gets its own opening tiles. */
  if (options->file == NULL && game_position_is_empty (&options->setup.position))
    setup.position = (GamePosition){ .size = state.position.size };

  if (number > 0)
    game_state_init (&state, &setup);

  return state;
}

static Result
play (Series *self, guint number)
{
  const GameArguments *arguments = self->arguments;
  GameState state = get_start (self, number);
  double start_ms = get_cpu_ms ();
  Result result = { 0 };

  while (result.n_moves < arguments->max_moves && !game_state_is_over (&state))
    {
      GameEstimate estimate;
      GameNewTiles tiles;

      game_estimate_compute (&estimate, &state.position, state.rules, arguments->effort, NULL);
      game_state_slide (&state, estimate.ranking[0]);
      tiles = game_state_add_tiles (&state);

      if (arguments->save_path != NULL)
        {
          game_history_add_assist (arguments->history, GAME_ASSIST_AUTOPLAY);
          game_history_mark_untimed (arguments->history);
          game_history_push (arguments->history, estimate.ranking[0], &tiles, &state);
        }

      result.weights_error = estimate.weights_error;
      result.n_moves++;

      if (caught_signal != 0)
        break;

      if (self->has_terminal)
        count_move (self);
    }

  result.end = state;
  result.cpu_ms = get_cpu_ms () - start_ms;

  return result;
}

static void
erase_progress (const Series *self)
{
  if (self->has_terminal)
    g_printerr (ERASE_LINE);
}

static void
report_result (Totals *totals, const Result *result)
{
  GameExponent largest = game_position_get_largest (&result->end.position);
  char time[G_ASCII_DTOSTR_BUF_SIZE];

  if (totals->n_games == 0)
    game_error_print (result->weights_error);

  g_ascii_formatd (time, sizeof time, "%.4f", result->cpu_ms / MAX (result->n_moves, 1));
  g_print ("%" G_GUINT64_FORMAT "\t%" G_GUINT64_FORMAT "\t%" G_GUINT64_FORMAT "\t%u\t%s\n",
           result->end.seed, result->end.score, game_exponent_to_value (largest), result->end.moves,
           time);
  add_to_totals (totals, result);
}

static gboolean
play_and_report (guint number, gpointer data)
{
  Series *self = data;
  Result result = play (self, number);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&output_mutex);
  gpointer next;

  g_hash_table_insert (self->waiting, GUINT_TO_POINTER (number),
                       g_memdup2 (&result, sizeof result));

  while (g_hash_table_steal_extended (self->waiting, GUINT_TO_POINTER (self->totals.n_games), NULL,
                                      &next))
    {
      erase_progress (self);
      report_result (&self->totals, next);
      g_free (next);
    }

  return TRUE;
}

static gboolean
is_output_stalled (void)
{
  GPollFD output = { .fd = STDOUT_FILENO, .events = G_IO_OUT };

  return g_poll (&output, 1, 0) <= 0;
}

/* Nothing that a stalled reader could block is printed until the game is saved. */
static gboolean
play_and_save (Series *self, GError **error)
{
  const GameArguments *arguments = self->arguments;
  g_autoptr (GFile) file = g_file_new_for_path (arguments->save_path);
  Result result;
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

  result = play (self, 0);
  saved = game_file_write (file, arguments->history, error);

  /* A program that was asked to end must not wait for a reader that has stalled. */
  set_interrupt_handler (SIG_DFL);
  if (saved && caught_signal != 0 && is_output_stalled ())
    raise (caught_signal);

  erase_progress (self);
  if (!has_header)
    g_print (HEADER);

  report_result (&self->totals, &result);
  print_totals (&self->totals);

  return saved;
}

gboolean
game_autoplay_command_run (const GameArguments *arguments, GError **error)
{
  g_autoptr (GHashTable) waiting = g_hash_table_new (NULL, NULL);
  Series series = { arguments, isatty (STDERR_FILENO), .waiting = waiting };

  if (arguments->save_path != NULL)
    return play_and_save (&series, error);

  g_print (HEADER);
  game_parallel_run (arguments->n_games, play_and_report, &series);
  print_totals (&series.totals);

  return TRUE;
}
