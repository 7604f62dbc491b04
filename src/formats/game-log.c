#include "game-log.h"

#include "game-notation.h"

/* By the bits of GameAssists. */
static const char *const assist_names[] = { "undo", "hint", "autoplay", "seed", "position" };

static void
append_header (GString *log, const GameState *start)
{
  g_autofree char *position = game_notation_format_line (&start->position);

  g_string_append_printf (log, "%s %d\n", GAME_LOG_SIGNATURE, GAME_LOG_VERSION);
  g_string_append_printf (log, "rules %s\n", game_rules_get_info (start->rules)->name);
  g_string_append_printf (log, "seed %" G_GUINT64_FORMAT "\n", start->seed);
  if (start->score > 0)
    g_string_append_printf (log, "score %" G_GUINT64_FORMAT "\n", start->score);
  g_string_append_printf (log, "position %s\n", position);
}

void
game_log_append_game (GString *log, const GameHistory *history)
{
  guint length = game_history_get_length (history);

  append_header (log, game_history_get_start (history));
  game_log_append_metadata (log, &(GameMetadata){ 0 }, game_history_get_metadata (history));

  for (guint i = 0; i < length; i++)
    game_log_append_turn (log, game_history_get_turn (history, i));

  game_log_append_seek (log, length, game_history_get_cursor (history));
}

/* A million turns through printf() would take most of a second. */
static void
append_small_number (GString *log, char prefix, int number)
{
  g_string_append_c (log, prefix);
  if (number >= 10)
    g_string_append_c (log, (char) ('0' + number / 10));
  g_string_append_c (log, (char) ('0' + number % 10));
}

void
game_log_append_turn (GString *log, const GameTurn *turn)
{
  g_string_append (log, game_direction_get_name (turn->direction));

  for (guint i = 0; i < turn->tiles.n_cells; i++)
    {
      append_small_number (log, ' ', turn->tiles.cells[i].row + 1);
      append_small_number (log, ',', turn->tiles.cells[i].column + 1);
      append_small_number (log, '=', 1 << turn->tiles.exponents[i]);
    }

  g_string_append (log, " #");
  for (int shift = 12; shift >= 0; shift -= 4)
    g_string_append_c (log, "0123456789abcdef"[(turn->check >> shift) & 0xf]);
  g_string_append_c (log, '\n');
}

void
game_log_append_seek (GString *log, guint from, guint to)
{
  for (guint move = MIN (from, to); move < MAX (from, to); move++)
    g_string_append (log, to < from ? "undo\n" : "redo\n");
}

void
game_log_append_metadata (GString *log, const GameMetadata *before, const GameMetadata *metadata)
{
  for (guint bit = 0; bit < G_N_ELEMENTS (assist_names); bit++)
    if ((metadata->assists & ~before->assists & (1U << bit)) != 0)
      g_string_append_printf (log, "assisted %s\n", assist_names[bit]);

  if (metadata->played_at != before->played_at ||
      metadata->seconds_played != before->seconds_played)
    g_string_append_printf (log, "clock %" G_GUINT64_FORMAT " %" G_GUINT64_FORMAT "\n",
                            metadata->played_at, metadata->seconds_played);
}

GameAssists
game_log_parse_assist (const char *name)
{
  for (guint bit = 0; bit < G_N_ELEMENTS (assist_names); bit++)
    if (g_str_equal (name, assist_names[bit]))
      return 1U << bit;

  return 0;
}
