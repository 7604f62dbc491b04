#include "game-autoplay-command.h"

#include "game-coaching.h"
#include "game-console.h"
#include "game-error.h"
#include "game-locale.h"
#include "game-recorder.h"
#include "game-tally.h"

#include <glib/gi18n.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#define MAX_GAMES 100000000
#define PROGRESS_INTERVAL (G_TIME_SPAN_SECOND / 4)
#define ERASE_LINE "\r\033[K"

/* As typed. */
typedef struct
{
  char *effort;
  char *games;
  char *max_moves;
  char *save_path;
} Arguments;

static void
arguments_clear (Arguments *self)
{
  g_free (self->effort);
  g_free (self->games);
  g_free (self->max_moves);
  g_free (self->save_path);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Arguments, arguments_clear)

static gboolean
parse_count (const char *option, const char *text, guint limit, guint *count, GError **error)
{
  /* Translators: %s is an option, such as --games. */
  g_autofree char *reason =
      g_strdup_printf (_ ("%s takes a whole number from 1 to %u"), option, limit);
  guint64 number = *count;

  if (text != NULL && !g_ascii_string_to_unsigned (text, 10, 1, limit, &number, NULL))
    return game_options_set_error (error, text, reason);

  *count = (guint) number;
  return TRUE;
}

static gboolean
parse_arguments (const Arguments *arguments, GameSeriesPlan *plan, GError **error)
{
  plan->n_games = 1;
  plan->max_moves = GAME_MAX_AUTOPLAY_MOVES;
  plan->records = arguments->save_path != NULL;

  if (!game_coaching_parse_effort (arguments->effort, &plan->effort, error) ||
      !parse_count ("--games", arguments->games, MAX_GAMES, &plan->n_games, error) ||
      !parse_count ("--max-moves", arguments->max_moves, GAME_MAX_MOVES, &plan->max_moves, error))
    return FALSE;

  if (plan->records && plan->n_games > 1)
    return game_set_error (error, GAME_ERROR_INVALID_OPTION, 0,
                           _ ("A file holds one game, so leave out --save or --games"));

  return TRUE;
}

/* The later games start as the first does: from its board if that was given, or else dealt. */
static GameSetup
get_setup (const GameOptions *options, const GameHistory *first)
{
  GameState state = game_history_get_state (first);
  GameSetup setup = {
    .position = state.position, .rules = state.rules, .seed = state.seed, .score = state.score
  };

  if (options->file == NULL && game_position_is_empty (&options->setup.position))
    setup.position = (GamePosition){ .size = state.position.size };

  return setup;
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
play_series (const GameSeriesPlan *plan)
{
  g_autoptr (GameSeries) series = game_series_new (plan);
  gboolean has_terminal = isatty (STDERR_FILENO);
  gint64 next_progress = 0;
  GameTally tally = { 0 };

  g_print ("seed\tscore\tmax_tile\tmoves\tms_per_move\n");

  while (tally.n_games < plan->n_games)
    {
      GameSeriesResult result;

      if (has_terminal && g_get_monotonic_time () >= next_progress)
        {
          show_progress (series, tally.n_games, plan->n_games);
          next_progress = g_get_monotonic_time () + PROGRESS_INTERVAL;
        }

      if (is_interrupted)
        game_series_stop (series);

      if (!game_series_take_result (series, PROGRESS_INTERVAL, &result))
        continue;

      if (has_terminal)
        g_printerr (ERASE_LINE);
      if (tally.n_games == 0)
        game_console_warn (result.weights_error);

      print_row (&result);
      game_tally_add (&tally, &result);
    }

  game_tally_print (&tally);
}

/* The file is written before the game too, so that a bad path shows at once. */
static int
play_and_save (const GameSeriesPlan *plan, const char *path, const char *source)
{
  g_autoptr (GError) error = NULL;

  /* An interruption only ends the game early, so that its moves are still saved. */
  if (path != NULL)
    {
      signal (SIGHUP, interrupt);
      signal (SIGINT, interrupt);
      signal (SIGTERM, interrupt);
    }

  if (path != NULL && !game_recorder_write (plan->first, path, source, &error))
    return game_console_fail (error, EXIT_FAILURE);

  play_series (plan);

  if (path != NULL && !game_recorder_write (plan->first, path, path, &error))
    return game_console_fail (error, EXIT_FAILURE);

  return EXIT_SUCCESS;
}

int
game_autoplay_command_run (const char *const *argv)
{
  const char *summary = _ ("Let the coach play, and print a row for each game.");
  g_auto (Arguments) arguments = { 0 };
  const GOptionEntry more[] = {
    game_coaching_get_effort_entry (&arguments.effort),
    { "games", 0, 0, G_OPTION_ARG_FILENAME, &arguments.games,
      _ ("Play this many games, with seeds counting up"), "N" },
    { "max-moves", 0, 0, G_OPTION_ARG_FILENAME, &arguments.max_moves,
      _ ("Stop each game after this many moves"), "N" },
    { "save", 0, 0, G_OPTION_ARG_FILENAME, &arguments.save_path, _ ("Save the game to this file"),
      _ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GameHistory) first = NULL;
  g_auto (GameOptions) options = { 0 };
  g_autoptr (GError) error = NULL;
  GameSeriesPlan plan;

  if (!game_options_parse (&options, summary, more, argv, &error) ||
      !parse_arguments (&arguments, &plan, &error))
    return game_console_fail (error, GAME_EXIT_USAGE);

  if (options.wants_version)
    return game_console_print_version ();

  first = game_console_read_or_deal (&options, &error);
  if (first == NULL)
    return game_console_fail (error, game_options_get_exit_status (error));

  plan.first = first;
  plan.setup = get_setup (&options, first);

  return play_and_save (&plan, arguments.save_path, options.file);
}
