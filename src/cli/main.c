#include "config.h"

#include "game-commands.h"
#include "game-disk.h"
#include "game-error.h"
#include "game-locale.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define MAX_GAMES 100000000

typedef enum
{
  NEEDS_FILE = 1 << 0,
  TAKES_EFFORT = 1 << 1,
  AUTOPLAYS = 1 << 2, /* --games, --max-moves and --save */
  TAKES_FILES = 1 << 3,
  TAKES_MOVE = 1 << 4,
  TAKES_TABLE = 1 << 5,
  PLAYS = 1 << 6, /* --warn and --save */
} SubcommandFlags;

typedef struct
{
  const char *name;
  gboolean (*run) (const GameArguments *arguments, GError **error);
  SubcommandFlags flags;
  const char *summary;     /* for the list of subcommands */
  const char *description; /* for its own --help */
} Subcommand;

static const Subcommand subcommands[] = {
  { "play", game_play_command_run, PLAYS, N_ ("Play a game in the console"),
    N_ ("Play 2048 in the console, from the start or from FILE. Type one command a line:\n"
        "1, 2, 3, 4; left, right, up, down; w, a, s, d; undo, redo or quit.") },
  { "show", game_show_command_run, NEEDS_FILE | TAKES_MOVE, N_ ("Print the board of a file"),
    N_ ("Print the board of a game file, a position, a copied result, a GNOME 2048 save or a "
        "2048verse replay; - is standard input.") },
  { "hint", game_hint_command_run, TAKES_EFFORT, N_ ("Print the best direction"),
    N_ ("Print the best direction, and then each direction with its value.") },
  { "odds", game_odds_command_run, 0, N_ ("Print the exact odds of each slide"),
    N_ ("Print the next tile to make, and each slide's chance of making it with perfect play.") },
  { "autoplay", game_autoplay_command_run, TAKES_EFFORT | AUTOPLAYS, N_ ("Let the coach play"),
    N_ ("Let the coach play, and print a row for each game.") },
  { "review", game_review_command_run, NEEDS_FILE | TAKES_EFFORT | TAKES_TABLE,
    N_ ("Print the accuracy and the worst moves of a game"),
    N_ ("Print the accuracy of the game in FILE, and its worst moves.") },
  { "lessons", game_lessons_command_run, NEEDS_FILE, N_ ("Print what a game can teach"),
    N_ ("Print the moves of the game in FILE that most raised the risk of losing, and why.") },
  { "habits", game_habits_command_run, NEEDS_FILE | TAKES_FILES,
    N_ ("Print the habits that a player lacks"),
    N_ ("Print the habits that the player of these games lacks, the one to learn next first.") },
};

static void
game_arguments_clear (GameArguments *self)
{
  game_options_clear (&self->options);
  g_clear_pointer (&self->history, game_history_unref);
  g_clear_pointer (&self->files, g_strfreev);
  g_clear_pointer (&self->save_path, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GameArguments, game_arguments_clear)

static gboolean
parse_count (const char *option,
             const char *text,
             guint least,
             guint limit,
             guint *count,
             GError **error)
{
  /* Translators: %s is an option, such as --games. */
  g_autofree char *reason =
      g_strdup_printf (_ ("%s takes a whole number from %u to %u"), option, least, limit);
  guint64 number = *count;

  if (text != NULL && !g_ascii_string_to_unsigned (text, 10, least, limit, &number, NULL))
    return game_options_set_error (error, text, reason);

  *count = (guint) number;
  return TRUE;
}

static gboolean
parse_arguments (const Subcommand *subcommand,
                 const char *const *argv,
                 GameArguments *arguments,
                 GError **error)
{
  g_autoptr (GArray) entries = g_array_new (TRUE, TRUE, sizeof (GOptionEntry));
  g_autofree char *effort = NULL;
  g_autofree char *games = NULL;
  g_autofree char *max_moves = NULL;
  g_autofree char *move = NULL;

  /* As file names, the values arrive unconverted, so that bad bytes get our own messages. */
  const struct
  {
    SubcommandFlags flag;
    GOptionEntry entry;
  } all[] = {
    { TAKES_FILES,
      { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &arguments->files, NULL,
        _ ("FILE...") } },
    { TAKES_EFFORT,
      { "effort", 0, 0, G_OPTION_ARG_FILENAME, &effort, _ ("Think this hard about each move"),
        "quick|normal|deep" } },
    { AUTOPLAYS,
      { "games", 0, 0, G_OPTION_ARG_FILENAME, &games,
        _ ("Play this many games, with seeds counting up"), "N" } },
    { AUTOPLAYS,
      { "max-moves", 0, 0, G_OPTION_ARG_FILENAME, &max_moves,
        _ ("Stop each game after this many moves"), "N" } },
    { TAKES_MOVE,
      { "move", 0, 0, G_OPTION_ARG_FILENAME, &move, _ ("Show the board after this move"), "N" } },
    { TAKES_TABLE,
      { "table", 0, 0, G_OPTION_ARG_NONE, &arguments->wants_table,
        _ ("Print every move, in a table") } },
    { PLAYS,
      { "warn", 0, 0, G_OPTION_ARG_NONE, &arguments->warns,
        _ ("Hold back a dangerous slide once, and say why") } },
    { PLAYS,
      { "save", 0, 0, G_OPTION_ARG_FILENAME, &arguments->save_path,
        _ ("Save every move to this file"), _ ("FILE") } },
    { AUTOPLAYS,
      { "save", 0, 0, G_OPTION_ARG_FILENAME, &arguments->save_path,
        _ ("Save the game to this file"), _ ("FILE") } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (all); i++)
    if (subcommand->flags & all[i].flag)
      g_array_append_val (entries, all[i].entry);

  if (!game_options_parse (&arguments->options, _ (subcommand->description),
                           &g_array_index (entries, GOptionEntry, 0), argv, error))
    return FALSE;

  if (effort != NULL && !game_effort_from_name (effort, &arguments->effort))
    return game_options_set_error (error, effort, _ ("--effort takes quick, normal or deep"));

  if (!parse_count ("--games", games, 1, MAX_GAMES, &arguments->n_games, error) ||
      !parse_count ("--max-moves", max_moves, 1, GAME_MAX_MOVES, &arguments->max_moves, error) ||
      !parse_count ("--move", move, 0, GAME_MAX_MOVES, &arguments->move, error))
    return FALSE;

  if (arguments->files != NULL && game_options_ask_for_game (&arguments->options))
    return game_set_error (error, GAME_ERROR_INVALID_OPTION, 0,
                           _ ("The files bring their own games, so leave out the options"));

  if (arguments->save_path != NULL && arguments->n_games > 1)
    return game_set_error (error, GAME_ERROR_INVALID_OPTION, 0,
                           _ ("A file holds one game, so leave out --save or --games"));

  return TRUE;
}

static gboolean
read_or_start_game (const Subcommand *subcommand, GameArguments *arguments, GError **error)
{
  const GameKind usual = { { GAME_DEFAULT_SIDE, GAME_DEFAULT_SIDE }, GAME_RULES_CLASSIC };
  GameOptions *options = &arguments->options;

  if (options->file == NULL && (subcommand->flags & NEEDS_FILE))
    return game_set_error (error, GAME_ERROR_INVALID_OPTION, 0,
                           _ ("A FILE is needed, or - for standard input"));

  arguments->history = options->file != NULL
                           ? game_options_read_file (options, &options->notice, error)
                           : game_options_start_game (options, usual);
  if (arguments->history == NULL)
    return FALSE;

  if (options->notice != NULL)
    g_printerr ("%s: %s\n", g_get_prgname (), options->notice);

  return arguments->move == G_MAXUINT ||
         arguments->move <= game_history_get_length (arguments->history) ||
         game_set_error (error, GAME_ERROR_INVALID_OPTION, 0,
                         _ ("--move is past the end of the game, which is move %u"),
                         game_history_get_length (arguments->history));
}

static int
fail (const GError *error, int status)
{
  game_error_print (error);
  return status;
}

static int
print_version (void)
{
  g_print ("twenty48-cli %s\n", VERSION);
  return EXIT_SUCCESS;
}

static int
run_subcommand (const Subcommand *subcommand, const char *const *argv)
{
  g_autofree char *name = g_strconcat ("twenty48-cli ", subcommand->name, NULL);
  g_auto (GameArguments) arguments = { .effort = GAME_EFFORT_NORMAL,
                                       .n_games = 1,
                                       .move = G_MAXUINT,
                                       .max_moves = GAME_MAX_AUTOPLAY_MOVES };
  g_autoptr (GError) error = NULL;

  /* Error messages and the usage line of --help start with this name. */
  g_set_prgname (name);

  if (!parse_arguments (subcommand, argv, &arguments, &error))
    return fail (error, GAME_EXIT_USAGE);

  if (arguments.options.wants_version)
    return print_version ();

  if (arguments.files == NULL && !read_or_start_game (subcommand, &arguments, &error))
    return fail (error, game_options_get_exit_status (error));

  return subcommand->run (&arguments, &error) ? EXIT_SUCCESS : fail (error, EXIT_FAILURE);
}

static int
print_help (void)
{
  g_print ("%s\n", _ ("Usage:\n  twenty48-cli SUBCOMMAND [OPTION...]\n\nSubcommands:"));

  for (gsize i = 0; i < G_N_ELEMENTS (subcommands); i++)
    g_print ("  %-10s %s\n", subcommands[i].name, _ (subcommands[i].summary));

  g_print (
      "\n%s\n",
      _ ("\"twenty48-cli SUBCOMMAND --help\" lists the options; --version prints the version."));
  return EXIT_SUCCESS;
}

static int
run (const char *const *arguments)
{
  const char *first = arguments[0];
  g_autofree char *quoted = first != NULL ? game_error_quote (first) : NULL;
  g_autoptr (GError) error = NULL;

  if (g_strcmp0 (first, "--help") == 0 || g_strcmp0 (first, "-h") == 0)
    return print_help ();

  if (g_strcmp0 (first, "--version") == 0)
    return print_version ();

  for (gsize i = 0; i < G_N_ELEMENTS (subcommands); i++)
    if (g_strcmp0 (first, subcommands[i].name) == 0)
      return run_subcommand (&subcommands[i], arguments);

  g_set_prgname ("twenty48-cli");
  if (first == NULL)
    game_set_error (&error, GAME_ERROR_INVALID_OPTION, 0,
                    _ ("A subcommand is needed, such as play; see --help"));
  else
    game_set_error (&error, GAME_ERROR_INVALID_OPTION, 0, _ ("%s is not a subcommand; see --help"),
                    quoted);

  return fail (error, GAME_EXIT_USAGE);
}

/* If a standard stream is closed, the next file to be opened gets its number, and boards would be
 * printed into the saved game. /dev/null takes the number instead. It is opened for the opposite
 * direction, so that using the stream still fails. */
static void
reserve_standard_streams (void)
{
  for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
    if (fcntl (fd, F_GETFD) < 0)
      open ("/dev/null", fd == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

int
main (int argc, char **argv)
{
  int status;

  reserve_standard_streams ();
  game_locale_init ();
  game_disk_survive_size_limit ();
  status = run ((const char *const *) argv + MIN (argc, 1));

  if (fflush (stdout) != 0 || ferror (stdout))
    {
      g_printerr ("twenty48-cli: %s\n", _ ("Could not write to standard output"));
      return EXIT_FAILURE;
    }

  return status;
}
