#include "game-result-code.h"

#include "game-error.h"
#include "game-notation.h"
#include "game-strings.h"

#include <glib/gi18n.h>
#include <string.h>

#define CHECK_DIGITS 4

#define CODE_START "twenty48-(?=daily-\\d|\\d+x\\d+-)"

/* A chat may write other things right after a code, so a whole one ends with its check. */
#define WHOLE_CODE "(twenty48-(?:daily|(\\d+)x(\\d+)-([a-z]+))-(\\d+)-(\\d+))-([0-9a-f]{4})"

/* The groups of WHOLE_CODE. */
typedef enum
{
  GROUP_BODY = 1,
  GROUP_ROWS,
  GROUP_COLUMNS,
  GROUP_RULES,
  GROUP_SEED,
  GROUP_SCORE,
  GROUP_CHECK,
} Group;

/* Without the check, a digit that went missing would silently start another game. */
static char *
compute_check (const char *body)
{
  g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, body, -1);

  return g_strndup (sum, CHECK_DIGITS);
}

char *
game_result_code_format (const GameHistory *history)
{
  GameState state = game_history_get_state (history);
  g_autofree char *kind =
      history->metadata.day != GAME_NO_DAY
          ? g_strdup ("daily")
          : g_strdup_printf ("%dx%d-%s", state.position.size.rows, state.position.size.columns,
                             game_rules_get_info (state.rules)->name);
  g_autofree char *body = g_strdup_printf ("twenty48-%s-%" G_GUINT64_FORMAT "-%" G_GUINT64_FORMAT,
                                           kind, state.seed, state.score);
  g_autofree char *check = compute_check (body);

  return game_history_follows_seed (history) ? g_strjoin ("-", body, check, NULL) : NULL;
}

/* A mail or a terminal may break a line in the middle of a code, and quote the next one. */
static char *
join_lines (const char *text)
{
  g_autofree char *lower = g_ascii_strdown (text, (gssize) strnlen (text, GAME_MAX_POSITION_BYTES));

  return g_regex_replace_literal (game_str_get_regex ("[\\r\\n][\\s>]*+"), lower, -1, 0, "", 0,
                                  NULL);
}

gboolean
game_result_code_recognizes (const char *text)
{
  g_autofree char *joined = join_lines (text);

  return game_str_has (joined, CODE_START);
}

static gboolean
read_number (const char *text, guint64 min, guint64 max, guint64 *number)
{
  return g_ascii_string_to_unsigned (text, 10, min, max, number, NULL);
}

/* Returns NULL if the code is damaged or names no game. */
static GameHistory *
start_game (char *const *groups)
{
  g_autofree char *check = compute_check (groups[GROUP_BODY]);
  GameSetup setup = { .seed_is_chosen = TRUE };
  guint64 rows;
  guint64 columns;

  if (!g_str_equal (check, groups[GROUP_CHECK]) ||
      !read_number (groups[GROUP_SEED], 0, G_MAXUINT64, &setup.seed))
    return NULL;

  if (*groups[GROUP_RULES] == '\0')
    return game_day_from_number (setup.seed) != GAME_NO_DAY
               ? game_history_new_daily ((GameDay) setup.seed)
               : NULL;

  if (!read_number (groups[GROUP_ROWS], GAME_MIN_SIDE, GAME_MAX_SIDE, &rows) ||
      !read_number (groups[GROUP_COLUMNS], GAME_MIN_SIDE, GAME_MAX_SIDE, &columns) ||
      !game_rules_from_name (groups[GROUP_RULES], &setup.rules))
    return NULL;

  setup.position.size = (GameSize){ (guint8) rows, (guint8) columns };
  return game_history_new (&setup);
}

GameHistory *
game_result_code_parse (const char *text, GError **error)
{
  g_autofree char *lower = join_lines (text);
  g_autoptr (GString) rest = g_string_new (lower);
  g_autoptr (GMatchInfo) match = NULL;
  g_autoptr (GameHistory) history = NULL;
  g_auto (GStrv) groups = NULL;

  if (g_regex_match (game_str_get_regex (WHOLE_CODE), lower, 0, &match))
    {
      groups = g_match_info_fetch_all (match);
      history = start_game (groups);
    }

  /* A reply may quote the same result again. */
  if (history == NULL ||
      !read_number (groups[GROUP_SCORE], 0, G_MAXUINT64, &history->metadata.score_to_beat))
    game_set_error (error, GAME_ERROR_INVALID_GAME, 0,
                    _ ("This result's code is cut off or changed; copy the whole result again"));
  else if (g_string_replace (rest, groups[0], "", 0) < game_str_count (lower, CODE_START))
    game_set_error (error, GAME_ERROR_INVALID_GAME, 0,
                    _ ("This text holds several results; open one at a time"));
  else
    return g_steal_pointer (&history);

  return NULL;
}
