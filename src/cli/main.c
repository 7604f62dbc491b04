#include "game-autoplay-command.h"
#include "game-console.h"
#include "game-disk.h"
#include "game-error.h"
#include "game-hint-command.h"
#include "game-locale.h"
#include "game-play-command.h"
#include "game-review-command.h"
#include "game-show-command.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct
{
  const char *name;
  const char *summary;
  int (*run) (const char *const *argv);
} Subcommand;

static const Subcommand subcommands[] = {
  { "play", N_ ("Play a game in the console"), game_play_command_run },
  { "show", N_ ("Print the board of a file"), game_show_command_run },
  { "hint", N_ ("Print the best direction"), game_hint_command_run },
  { "autoplay", N_ ("Let the coach play"), game_autoplay_command_run },
  { "review", N_ ("Print the accuracy and the worst moves of a game"), game_review_command_run },
};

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
refuse_subcommand (const char *name)
{
  g_autofree char *quoted = name != NULL ? game_error_quote (name) : NULL;
  g_autoptr (GError) error = NULL;

  if (name == NULL)
    g_set_error_literal (&error, GAME_ERROR, GAME_ERROR_INVALID_OPTION,
                         _ ("A subcommand is needed, such as play; see --help"));
  else
    g_set_error (&error, GAME_ERROR, GAME_ERROR_INVALID_OPTION,
                 _ ("%s is not a subcommand; see --help"), quoted);

  return game_console_fail (error, GAME_EXIT_USAGE);
}

static int
run (const char *const *arguments)
{
  const char *first = arguments[0];

  if (g_strcmp0 (first, "--help") == 0 || g_strcmp0 (first, "-h") == 0)
    return print_help ();

  if (g_strcmp0 (first, "--version") == 0)
    return game_console_print_version ();

  for (gsize i = 0; i < G_N_ELEMENTS (subcommands); i++)
    if (g_strcmp0 (first, subcommands[i].name) == 0)
      {
        /* GOption starts the usage line of --help with this name. */
        g_autofree char *name = g_strconcat ("twenty48-cli ", first, NULL);

        g_set_prgname (name);
        return subcommands[i].run (arguments);
      }

  g_set_prgname ("twenty48-cli");
  return refuse_subcommand (first);
}

int
main (int argc, char **argv)
{
  int status;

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
