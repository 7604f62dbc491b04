#include "game-log.h"

#include "game-notation.h"

const char *const game_log_assist_names[] = { "undo",     "hint",    "autoplay", "seed",
                                              "position", "warning", NULL };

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
  const GameMetadata *metadata = &history->metadata;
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

/* Appends what `metadata` adds to `said`, and the turns from `first` on. A reader takes moves
 * before any clock for untimed, so the clock of such a game comes after them. */
static void
append_part (GString *log,
             const GameHistory *history,
             guint first,
             const GameMetadata *said,
             const GameMetadata *metadata)
{
  GameMetadata early = *metadata;

  if (metadata->is_untimed)
    {
      early.played_at = said->played_at;
      early.seconds_played = said->seconds_played;
    }

  game_log_append_metadata (log, said, &early);
  append_turns (log, history, first);
  game_log_append_metadata (log, &early, metadata);
}

/* A reader takes the moves before the first "assisted" line for the game's unassisted record. So
 * those come first, even if they have been undone and replaced since. */
static void
append_events (GString *log, const GameHistory *history, const GameMetadata *metadata)
{
  const GameHistory *unassisted = game_history_get_unassisted (history);
  GameMetadata said = { 0 };
  guint n_common = 0;

  if (unassisted != NULL && unassisted != history)
    {
      GameMetadata helped = *metadata;

      helped.played_at = unassisted->metadata.played_at;
      helped.seconds_played = unassisted->metadata.seconds_played;
      said = helped;
      said.assists = 0;
      n_common = game_history_count_unassisted (history);

      append_part (log, unassisted, 0, &(GameMetadata){ 0 }, &said);
      game_log_append_metadata (log, &said, &helped);
      game_log_append_seek (log, game_history_get_length (unassisted), n_common);
      said = helped;
    }

  append_part (log, history, n_common, &said, metadata);
  game_log_append_seek (log, game_history_get_length (history), game_history_get_cursor (history));
}

void
game_log_append_game (GString *log, const GameHistory *history)
{
  append_header (log, game_history_get_start (history), GAME_LOG_VERSION);
  append_events (log, history, &history->metadata);
}

void
game_log_append_copy (GString *log, const GameHistory *history)
{
  GameMetadata metadata = history->metadata;

  metadata.from_file = FALSE;
  metadata.day = GAME_NO_DAY;
  metadata.score_to_beat = 0;

  append_header (log, game_history_get_start (history), 1);
  append_events (log, history, &metadata);
}

static char *
put_small_number (char *end, char prefix, int number)
{
  *end++ = prefix;
  if (number >= 10)
    *end++ = (char) ('0' + number / 10);
  *end++ = (char) ('0' + number % 10);

  return end;
}

/* The line is put together by hand, since a million turns must take no noticeable time. */
void
game_log_append_turn (GString *log, const GameTurn *turn)
{
  char line[sizeof "right 16,16=4 16,16=4 #ffff\n"];
  char *end = g_stpcpy (line, game_direction_get_name (turn->direction));

  for (guint i = 0; i < turn->tiles.n_cells; i++)
    {
      end = put_small_number (end, ' ', turn->tiles.cells[i].row + 1);
      end = put_small_number (end, ',', turn->tiles.cells[i].column + 1);
      end = put_small_number (end, '=', 1 << turn->tiles.exponents[i]);
    }

  *end++ = ' ';
  *end++ = '#';
  for (int shift = 12; shift >= 0; shift -= 4)
    *end++ = "0123456789abcdef"[(turn->check >> shift) & 0xf];
  *end++ = '\n';

  g_string_append_len (log, line, end - line);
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

  for (guint bit = 0; game_log_assist_names[bit] != NULL; bit++)
    if ((metadata->assists & ~before->assists & (1U << bit)) != 0)
      g_string_append_printf (log, "assisted %s\n", game_log_assist_names[bit]);

  if (metadata->played_at != before->played_at ||
      metadata->seconds_played != before->seconds_played)
    append_clock (log, metadata->played_at, metadata->seconds_played);
}
