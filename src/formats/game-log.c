#include "game-log.h"

#include "game-notation.h"

/* By the bits of GameAssists. */
static const char *const assist_names[] = { "undo", "hint", "autoplay", "seed", "position" };

static void
append_header (GString *log, const GameState *start, int version)
{
  g_autofree char *position = game_notation_format_line (&start->position);

  g_string_append_printf (log, "%s %d\n", GAME_LOG_SIGNATURE, version);
  g_string_append_printf (log, "rules %s\n", game_rules_get_info (start->rules)->name);
  g_string_append_printf (log, "seed %" G_GUINT64_FORMAT "\n", start->seed);
  if (start->score > 0)
    g_string_append_printf (log, "score %" G_GUINT64_FORMAT "\n", start->score);
  g_string_append_printf (log, "position %s\n", position);
}

static void
append_clock (GString *log, guint64 played_at, guint64 seconds_played)
{
  g_string_append_printf (log, "clock %" G_GUINT64_FORMAT " %" G_GUINT64_FORMAT "\n", played_at,
                          seconds_played);
}

/* A reader takes the clock at the winning move for the time that the goal took. */
static void
append_turns (GString *log, const GameHistory *history, guint first)
{
  const GameMetadata *metadata = game_history_get_metadata (history);
  GameState end = game_history_get_state_at (history, game_history_get_length (history));

  for (guint i = first; i < end.moves; i++)
    {
      gboolean sets_clock =
          i + 1 == end.winning_move && metadata->seconds_to_goal != metadata->seconds_played;

      if (sets_clock)
        append_clock (log, metadata->played_at, metadata->seconds_to_goal);

      game_log_append_turn (log, game_history_get_turn (history, i));

      if (sets_clock)
        append_clock (log, metadata->played_at, metadata->seconds_played);
    }
}

static gboolean
needs_notes (const GameMetadata *metadata)
{
  return metadata->from_file || metadata->day != GAME_NO_DAY || metadata->score_to_beat > 0;
}

static guint
count_common_turns (const GameHistory *a, const GameHistory *b)
{
  guint limit = MIN (game_history_get_length (a), game_history_get_length (b));
  guint n = 0;

  while (n < limit && game_turn_equal (game_history_get_turn (a, n), game_history_get_turn (b, n)))
    n++;

  return n;
}

/* Only a different move makes a reader forget undone ones. This appends one, and undoes it: the
 * history's turn at that index, with a 4 for its 2 or a 2 for its 4. */
static void
append_forgetting (GString *log, const GameHistory *history, guint index)
{
  GameState state = game_history_get_state_at (history, index);
  GameTurn turn = *game_history_get_turn (history, index);

  turn.tiles.exponents[0] = turn.tiles.exponents[0] == 1 ? 2 : 1;
  game_turn_replay (&turn, &state);
  turn.check = game_history_compute_check (&state);

  game_log_append_turn (log, &turn);
  game_log_append_seek (log, index + 1, index);
}

/* A reader takes the moves before the first "assisted" line for the game's unassisted record. So
 * those come first, even if they have been undone and replaced since. Returns how many of the
 * history's own turns the reader has by then. */
static guint
append_unassisted (GString *log, const GameHistory *history, const GameHistory *unassisted)
{
  guint n_unassisted = game_history_get_length (unassisted);
  guint n_common = count_common_turns (history, unassisted);
  GameMetadata before = *game_history_get_metadata (history);

  before.assists = 0;
  before.played_at = game_history_get_metadata (unassisted)->played_at;
  before.seconds_played = game_history_get_metadata (unassisted)->seconds_played;
  game_log_append_metadata (log, &(GameMetadata){ 0 }, &before);
  append_turns (log, unassisted, 0);
  game_log_append_metadata (log, &before, game_history_get_metadata (history));

  if (n_common == n_unassisted || n_common < game_history_get_length (history) || n_common == 0)
    {
      game_log_append_seek (log, n_unassisted, n_common);
      return n_common;
    }

  game_log_append_seek (log, n_unassisted, n_common - 1);
  append_forgetting (log, history, n_common - 1);
  return n_common - 1;
}

void
game_log_append_game (GString *log, const GameHistory *history)
{
  const GameMetadata *metadata = game_history_get_metadata (history);
  const GameHistory *unassisted = game_history_get_unassisted (history);
  guint n_written = 0;

  append_header (log, game_history_get_start (history), needs_notes (metadata) ? 2 : 1);

  if (unassisted != NULL && unassisted != history)
    n_written = append_unassisted (log, history, unassisted);
  else
    game_log_append_metadata (log, &(GameMetadata){ 0 }, metadata);

  append_turns (log, history, n_written);
  game_log_append_seek (log, game_history_get_length (history), game_history_get_cursor (history));
}

/* This avoids printf(), which would take most of a second for a million turns. */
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
  if (metadata->from_file != before->from_file)
    g_string_append (log, metadata->from_file ? "note from-file\n" : "note mine\n");
  if (metadata->day != before->day)
    g_string_append (log, "note daily\n");
  if (metadata->score_to_beat != before->score_to_beat)
    g_string_append_printf (log, "note beat %" G_GUINT64_FORMAT "\n", metadata->score_to_beat);

  for (guint bit = 0; bit < G_N_ELEMENTS (assist_names); bit++)
    if ((metadata->assists & ~before->assists & (1U << bit)) != 0)
      g_string_append_printf (log, "assisted %s\n", assist_names[bit]);

  if (metadata->played_at != before->played_at ||
      metadata->seconds_played != before->seconds_played)
    append_clock (log, metadata->played_at, metadata->seconds_played);
}

GameAssists
game_log_parse_assist (const char *name)
{
  for (guint bit = 0; bit < G_N_ELEMENTS (assist_names); bit++)
    if (g_str_equal (name, assist_names[bit]))
      return 1U << bit;

  return 0;
}
