#include "game-result-text.h"

#include "game-phrases.h"
#include "game-records.h"
#include "game-result-code.h"

#include <glib/gi18n.h>

static char *
describe_help (GameAssists help)
{
  /* By the bits of GameAssists. */
  static const char *const names[] = {
    NC_ ("help used", "undo"),
    NC_ ("help used", "hints"),
    NC_ ("help used", "autoplay"),
    NC_ ("help used", "a chosen seed"),
    NC_ ("help used", "a given position"),
    NC_ ("help used", "warnings"),
  };
  g_autoptr (GString) list = g_string_new (NULL);

  if (help == 0)
    return g_strdup (_ ("No help used"));

  for (guint bit = 0; bit < G_N_ELEMENTS (names); bit++)
    if ((help & (1U << bit)) != 0)
      g_string_append_printf (list, "%s%s", list->len > 0 ? " · " : "",
                              g_dpgettext2 (NULL, "help used", names[bit]));

  /* Translators: %s is a list such as "undo · hints". */
  return g_strdup_printf (_ ("Help used: %s"), list->str);
}

/* A square for each tile on the way to the goal. It shows how far the game came, but no move. */
static void
append_climb (GString *text, const GameState *state)
{
  static const char *const reached[] = {
    "🟩", "🟩", "🟨", "🟨", "🟧", "🟧", "🟥", "🏆"
  };
  int goal = game_rules_get_goal (state->position.size);
  int largest = game_position_get_largest (&state->position);
  int first = goal + 1 - (int) G_N_ELEMENTS (reached);

  for (int exponent = MAX (first, 1); exponent <= MAX (goal, largest); exponent++)
    g_string_append (text, exponent > largest ? "⬜"
                           : exponent > goal  ? "⭐"
                                              : reached[exponent - first]);

  g_string_append_c (text, '\n');
}

static void
take_line (GString *text, char *line)
{
  g_string_append_printf (text, "%s\n", line);
  g_free (line);
}

char *
game_result_text_format (const GameHistory *history, guint streak)
{
  const GameMetadata *metadata = &history->metadata;
  GameState state = game_history_get_state (history);
  g_autofree char *kind = game_phrase_kind (state.position.size, state.rules);
  g_autofree char *day =
      metadata->day != GAME_NO_DAY ? game_phrase_daily_game (metadata->day) : NULL;
  g_autofree char *points = game_phrase_points (state.score);
  g_autofree char *largest = game_phrase_largest_tile (game_position_get_largest (&state.position));
  g_autofree char *moves = game_phrase_moves (state.moves);
  g_autofree char *time = game_phrase_duration (metadata->seconds_played);
  g_autofree char *help =
      describe_help (game_records_get_result_help (history, game_day_get_today ()));
  g_autofree char *code = game_result_code_format (history);
  g_autofree char *days = day != NULL && streak > 0 && !metadata->from_file
                              ? g_strdup_printf (_ ("Daily streak: %u"), streak)
                              : NULL;
  GString *text = g_string_new (NULL);

  take_line (text, game_phrase_join (GAME_RESULT_HEADING, kind, day, NULL));
  append_climb (text, &state);
  take_line (text, game_phrase_join (points, largest, days, NULL));
  take_line (text, game_phrase_join (moves, time, help,
                                     game_phrase_standing (FALSE, metadata->from_file), NULL));

  if (code != NULL)
    /* Translators: %s is a code, which must stay set off by a space. */
    take_line (text, g_strdup_printf (_ ("Paste this into the game to beat it: %s"), code));

  return g_string_free (text, FALSE);
}
