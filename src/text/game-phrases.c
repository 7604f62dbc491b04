#include "game-phrases.h"

#include "game-locale.h"
#include "game-notation.h"

#include <glib/gi18n.h>

#define MINUTE 60
#define HOUR 3600

/* Translators: a date as g_date_time_format() takes it; this one gives "5 Dec 2026". */
#define DATE_FORMAT _ ("%-d %b %Y")

char *
game_phrase_points (guint64 score)
{
  g_autofree char *number = game_locale_format_number (score);

  return g_strdup_printf (ngettext ("%s point", "%s points", game_locale_plural (score)), number);
}

char *
game_phrase_moves (guint moves)
{
  g_autofree char *number = game_locale_format_number (moves);

  return g_strdup_printf (ngettext ("%s move", "%s moves", moves), number);
}

char *
game_phrase_with_rules (const char *text, GameRules rules)
{
  return game_phrase_join (text, rules == GAME_RULES_DOUBLE ? _ ("Double") : NULL, NULL);
}

char *
game_phrase_kind (GameSize size, GameRules rules)
{
  /* Translators: rows and columns. */
  g_autofree char *sides = g_strdup_printf (_ ("%d × %d"), size.rows, size.columns);

  return game_phrase_with_rules (sides, rules);
}

char *
game_phrase_goal (GameSize size)
{
  /* Translators: %d is the tile that wins, such as 2048. */
  return g_strdup_printf (_ ("Goal %d"), 1 << game_rules_get_goal (size));
}

char *
game_phrase_next_tile (const GameState *state)
{
  GameExponent goal = game_rules_get_goal (state->position.size);
  GameExponent largest = game_position_get_largest (&state->position);
  g_autofree char *next = NULL;

  if (largest < goal ||
      (state->winning_move > 0 && game_rules_get_info (state->rules)->ends_at_goal))
    return game_phrase_goal (state->position.size);

  /* Making a tile takes a cell for each smaller one down to 4, and one more. */
  if (largest > game_size_count_cells (state->position.size) || largest >= GAME_MAX_EXPONENT)
    return NULL;

  next = game_notation_format_tile (largest + 1);

  /* Translators: %s is the next tile to make after the goal, such as 4096. */
  return g_strdup_printf (_ ("Next %s"), next);
}

char *
game_phrase_ending (guint64 seconds, GameRank rank)
{
  g_autofree char *duration = game_phrase_duration (seconds);
  /* Translators: %s is a time, such as "12 min". */
  g_autofree char *time = g_strdup_printf (_ ("Played for %s"), duration);
  g_autofree char *place = game_locale_format_number (rank.place);
  g_autofree char *count = game_locale_format_number (rank.n_games);
  g_autofree char *standing = g_strdup_printf (
      /* Translators: a game's place by score, then how many games with help the player has. */
      rank.assisted ? _ ("Rank %s of %s with help")
                    /* Translators: a game's place by score, then how many games the player has. */
                    : _ ("Rank %s of %s"),
      place, count);

  return game_phrase_join (seconds > 0 ? time : "", rank.n_games > 1 ? standing : NULL, NULL);
}

char *
game_phrase_largest_tile (GameExponent largest)
{
  g_autofree char *value = game_notation_format_tile (largest);

  return g_strdup_printf (_ ("Largest tile %s"), value);
}

char *
game_phrase_duration (guint64 seconds)
{
  if (seconds == 0)
    return g_strdup ("");
  if (seconds < MINUTE)
    return g_strdup_printf (_ ("%u s"), (guint) seconds);
  if (seconds < HOUR)
    return g_strdup_printf (_ ("%u min"), (guint) (seconds / MINUTE));

  return g_strdup_printf (_ ("%u h %u min"), (guint) (seconds / HOUR),
                          (guint) (seconds % HOUR / MINUTE));
}

char *
game_phrase_exact_duration (guint64 seconds)
{
  guint minutes = (guint) (seconds % HOUR / MINUTE);

  if (seconds < HOUR)
    return g_strdup_printf ("%u:%02u", minutes, (guint) (seconds % MINUTE));

  return g_strdup_printf ("%u:%02u:%02u", (guint) (seconds / HOUR), minutes,
                          (guint) (seconds % MINUTE));
}

char *
game_phrase_day (GameDay day)
{
  return game_day_format (day, DATE_FORMAT);
}

char *
game_phrase_daily_game (GameDay day)
{
  g_autofree char *date = game_phrase_day (day);

  /* Translators: %s is a date. Everyone gets the same game on that day. */
  return g_strdup_printf (_ ("Daily game, %s"), date);
}

char *
game_phrase_date (guint64 unix_time)
{
  /* GLib looks the local zone up anew each time that it is asked for it, which a long
   * list feels. */
  static GTimeZone *zone;
  g_autoptr (GDateTime) utc = g_date_time_new_from_unix_utc ((gint64) unix_time);
  g_autoptr (GDateTime) local = NULL;

  if (zone == NULL)
    zone = g_time_zone_new_local ();

  local = unix_time > 0 ? g_date_time_to_timezone (utc, zone) : NULL;

  return local != NULL ? g_date_time_format (local, DATE_FORMAT) : g_strdup ("");
}

const char *
game_phrase_blocked (GameDirection direction)
{
  static const char *const sentences[GAME_N_DIRECTIONS] = {
    N_ ("Nothing moves left."),
    N_ ("Nothing moves right."),
    N_ ("Nothing moves up."),
    N_ ("Nothing moves down."),
  };

  return _ (sentences[direction]);
}

const char *
game_phrase_game_over (const GameState *state)
{
  if (game_state_has_just_won (state) && !game_position_is_stuck (&state->position))
    return _ ("The game is won. Ctrl+N starts a new one.");

  return _ ("No move is left. Ctrl+Z undoes, Ctrl+N starts a new game.");
}

const char *
game_phrase_standing (gboolean is_assisted, gboolean is_from_file)
{
  if (is_from_file)
    return _ ("From a file");

  return is_assisted ? _ ("Assisted") : NULL;
}

char *
game_phrase_join (const char *first, ...)
{
  GString *text = g_string_new (first);
  const char *phrase;
  va_list arguments;

  va_start (arguments, first);
  while ((phrase = va_arg (arguments, const char *)) != NULL)
    g_string_append_printf (text, "%s%s", text->len > 0 && *phrase != '\0' ? " · " : "", phrase);
  va_end (arguments);

  return g_string_free (text, FALSE);
}
