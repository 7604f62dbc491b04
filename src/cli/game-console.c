#include "config.h"

#include "game-console.h"

#include "game-error.h"
#include "game-notation.h"
#include "game-strings.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>

/* Far longer than any command. Dropping the rest keeps an endless line from filling memory. */
#define MAX_LINE_LENGTH 1024

void
game_console_print_board (const GameState *state)
{
  g_autofree char *table = game_notation_format_table (&state->position);

  g_print ("%sScore: %" G_GUINT64_FORMAT "\nMoves: %u\n", table, state->score, state->moves);
}

int
game_console_print_version (void)
{
  g_print ("twenty48-cli %s\n", VERSION);
  return EXIT_SUCCESS;
}

int
game_console_fail (const GError *error, int status)
{
  g_autofree char *line = game_error_to_line (error);

  g_printerr ("%s", line);
  return status;
}

void
game_console_warn (const GError *error)
{
  if (error != NULL)
    game_console_fail (error, EXIT_FAILURE);
}

GameHistory *
game_console_read_file (const GameOptions *options, GError **error)
{
  if (options->file != NULL)
    return game_options_read_file (options, error);

  game_set_error (error, GAME_ERROR_INVALID_OPTION, 0,
                  _ ("A FILE is needed, or - for standard input"));
  return NULL;
}

GameHistory *
game_console_read_or_deal (const GameOptions *options, GError **error)
{
  GameSetup setup =
      game_setup_make ((GameSize){ GAME_DEFAULT_SIDE, GAME_DEFAULT_SIDE }, GAME_RULES_CLASSIC);

  if (options->file != NULL)
    return game_options_read_file (options, error);

  game_options_apply (options, &setup);
  return game_history_new (&setup);
}

char *
game_console_read_line (void)
{
  g_autoptr (GString) line = g_string_new (NULL);
  int byte;

  /* A null byte, or a cut, must not leave what looks like a command: "?" stands for both. */
  while ((byte = getchar ()) != EOF && byte != '\n')
    if (line->len <= MAX_LINE_LENGTH)
      g_string_append_c (line, byte == '\0' || line->len == MAX_LINE_LENGTH ? '?' : (char) byte);

  if (byte == EOF && line->len == 0)
    return NULL;

  return game_str_trim (line->str);
}
