#include "game-options.h"

#include "game-error.h"
#include "game-file.h"
#include "game-import.h"

#include <glib/gi18n.h>
#include <stdlib.h>

gboolean
game_options_set_error (GError **error, const char *text, const char *reason)
{
  g_autofree char *quoted = game_error_quote (text);

  /* Translators: what the player typed, then what is wrong with it. */
  return game_set_error (error, GAME_ERROR_INVALID_OPTION, 0, C_ ("refused option", "%s: %s"),
                         quoted, reason);
}

static gboolean
parse_side (const char *text, guint8 *side)
{
  guint64 number;

  if (!g_ascii_string_to_unsigned (text, 10, GAME_MIN_SIDE, GAME_MAX_SIDE, &number, NULL))
    return FALSE;

  *side = (guint8) number;
  return TRUE;
}

static gboolean
parse_size (GameOptions *self, const char *text, GError **error)
{
  g_auto (GStrv) sides = g_strsplit_set (text, "xX", 2);
  GameSize *size = &self->setup.position.size;

  if (sides[0] == NULL || !parse_side (sides[0], &size->rows) ||
      !parse_side (sides[1] != NULL ? sides[1] : sides[0], &size->columns))
    return game_options_set_error (error, text,
                                   _ ("--size takes N or RxC, with each side from 2 to 16"));

  self->has_size = TRUE;
  return TRUE;
}

static gboolean
parse_position (GameOptions *self, const char *text, GError **error)
{
  GamePosition *position = &self->setup.position;
  GameSize asked = position->size;
  GameSetup parsed;

  if (!game_import_parse (text, &parsed, &self->notice, error))
    {
      g_prefix_error (error, "--position: ");
      return FALSE;
    }

  *position = parsed.position;
  if (self->has_size && !game_size_equal (asked, position->size))
    return game_set_error (error, GAME_ERROR_INVALID_OPTION, 0,
                           _ ("--size says %dx%d, but the position is %dx%d"), asked.rows,
                           asked.columns, position->size.rows, position->size.columns);

  self->has_size = TRUE;
  return TRUE;
}

static gboolean
parse_day (GameOptions *self, const char *text, gboolean has_file, GError **error)
{
  if (game_options_ask_for_game (self) || has_file)
    return game_set_error (error, GAME_ERROR_INVALID_OPTION, 0,
                           _ ("--daily decides the whole game, so leave out --size, --rules, "
                              "--seed, --position and FILE"));

  self->day = g_str_equal (text, "today") ? game_day_get_today () : game_day_from_text (text);

  return self->day != GAME_NO_DAY ||
         game_options_set_error (error, text, _ ("--daily takes today, or a date as YYYY-MM-DD"));
}

static gboolean
take_file (GameOptions *self, char *const *files, GError **error)
{
  if (files[1] != NULL)
    return game_options_set_error (error, files[1], _ ("unexpected argument; see --help"));

  if (self->has_size)
    return game_options_set_error (
        error, files[0], _ ("a file brings its own board, so leave out --size and --position"));

  self->file = g_strdup (files[0]);
  return TRUE;
}

gboolean
game_options_parse (GameOptions *self,
                    const char *summary,
                    const GOptionEntry *more,
                    const char *const *argv,
                    GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_auto (GStrv) rest = g_strdupv ((GStrv) argv);
  g_autofree char *size = NULL;
  g_autofree char *rules = NULL;
  g_autofree char *seed = NULL;
  g_autofree char *position = NULL;
  g_autofree char *day = NULL;
  g_auto (GStrv) files = NULL;

  /* As file names, the values arrive unconverted, so that bad bytes get our own messages. */
  const GOptionEntry entries[] = {
    { "size", 0, 0, G_OPTION_ARG_FILENAME, &size,
      _ ("Play on N by N cells, or R rows by C columns (2 to 16)"), "N|RxC" },
    { "rules", 0, 0, G_OPTION_ARG_FILENAME, &rules, _ ("Play by this rule set"), "classic|double" },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &seed, _ ("Draw the new tiles from this seed"), "N" },
    { "position", 0, 0, G_OPTION_ARG_FILENAME, &position,
      _ ("Start from this board, such as \"2 2 ./. . 4\""), _ ("POSITION") },
    { "daily", 0, 0, G_OPTION_ARG_FILENAME, &day, _ ("Play that day's game, the same for everyone"),
      "today|YYYY-MM-DD" },
    { "version", 0, 0, G_OPTION_ARG_NONE, &self->wants_version, _ ("Print the version"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry file_entries[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files, NULL, _ ("[FILE]") },
    G_OPTION_ENTRY_NULL,
  };

  *self = (GameOptions){ 0 };
  g_option_context_set_summary (context, summary);
  g_option_context_add_main_entries (context, entries, NULL);
  if (more != NULL)
    g_option_context_add_main_entries (context, more, NULL);

  /* This comes last, so that `more` can take the files instead. */
  g_option_context_add_main_entries (context, file_entries, NULL);

  if (!g_option_context_parse_strv (context, &rest, error) ||
      (size != NULL && !parse_size (self, size, error)))
    return FALSE;

  self->has_rules = rules != NULL;
  if (rules != NULL && !game_rules_from_name (rules, &self->setup.rules))
    return game_options_set_error (error, rules, _ ("--rules takes classic or double"));

  self->setup.seed_is_chosen = seed != NULL;
  if (seed != NULL &&
      !g_ascii_string_to_unsigned (seed, 10, 0, G_MAXUINT64, &self->setup.seed, NULL))
    return game_options_set_error (
        error, seed, _ ("--seed takes a whole number from 0 to 18446744073709551615"));

  return (position == NULL || parse_position (self, position, error)) &&
         (day == NULL || parse_day (self, day, files != NULL, error)) &&
         (files == NULL || take_file (self, files, error));
}

void
game_options_clear (GameOptions *self)
{
  g_clear_pointer (&self->file, g_free);
  g_clear_pointer (&self->notice, g_free);
}

gboolean
game_options_ask_for_game (const GameOptions *self)
{
  return self->has_size || self->has_rules || self->setup.seed_is_chosen ||
         self->day != GAME_NO_DAY;
}

static void
apply (const GameOptions *self, GameSetup *setup)
{
  if (self->has_size)
    setup->position = self->setup.position;
  if (self->has_rules)
    setup->rules = self->setup.rules;
  if (self->setup.seed_is_chosen)
    {
      setup->seed = self->setup.seed;
      setup->seed_is_chosen = TRUE;
    }
}

GameHistory *
game_options_start_game (const GameOptions *self, GameKind kind)
{
  GameSetup setup = game_setup_make (kind.size, kind.rules);

  if (self->day != GAME_NO_DAY)
    return game_history_new_daily (self->day);

  apply (self, &setup);
  return game_history_new (&setup);
}

gboolean
game_options_apply_to_file (const GameOptions *self, GameHistory **history, GError **error)
{
  const GameState *start = game_history_get_start (*history);
  GameSetup setup = {
    .position = start->position, .rules = start->rules, .seed = start->seed, .score = start->score
  };

  if (!game_options_ask_for_game (self))
    return TRUE;

  if (game_history_get_length (*history) > 0)
    return game_set_error (
        error, GAME_ERROR_INVALID_OPTION, 0,
        _ ("A game with moves keeps its rules and seed, so leave out --rules and --seed"));

  apply (self, &setup);
  game_history_unref (*history);
  *history = game_history_new (&setup);

  return TRUE;
}

GameHistory *
game_options_read_file (const GameOptions *self, char **notice, GError **error)
{
  g_autoptr (GameHistory) history = game_file_read_argument (self->file, notice, error);

  return history != NULL && game_options_apply_to_file (self, &history, error)
             ? g_steal_pointer (&history)
             : NULL;
}

int
game_options_get_exit_status (const GError *error)
{
  return g_error_matches (error, GAME_ERROR, GAME_ERROR_INVALID_OPTION) ? GAME_EXIT_USAGE
                                                                        : EXIT_FAILURE;
}
