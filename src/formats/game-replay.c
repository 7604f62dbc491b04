#include "game-replay.h"

#include "game-error.h"
#include "game-strings.h"

#include <glib/gi18n.h>
#include <string.h>

/* What an editor or a chat program puts around a replay. None of these is a digit. */
#define WRAPPING " \t\r\n`\"'"
#define HEADER_PATTERN "(?<![^" WRAPPING "])[0-9]{1,4}x[0-9]{1,4}-[^_\r\n]{0,1000}_"

#define DIGITS_PER_RECORD 3
#define BASE 128
#define N_OPENING_RECORDS 2

/* A record has three bits for a row and three for a column. */
#define MAX_SIDE 8

typedef struct
{
  GameDirection direction;
  GameCell cell;
  GameExponent exponent;
  int milliseconds; /* since the previous move; -1 if unknown */
} Record;

typedef struct
{
  const char *next; /* in the records, as UTF-8 */
  guint move;       /* that the next record stands for, or 0 for an opening tile */
} Reader;

static gboolean
refuse (const Reader *reader, GError **error, const char *cause)
{
  if (reader->move == 0)
    /* Translators: %s is what is wrong with the first two tiles of a recorded game. */
    return game_set_error (error, GAME_ERROR_INVALID_GAME, 0, _ ("Opening tiles: %s"), cause);

  /* Translators: the number of a move in a recorded game, then what is wrong with it. */
  return game_set_error (error, GAME_ERROR_INVALID_GAME, 0, _ ("Move %u: %s"), reader->move, cause);
}

gboolean
game_replay_recognizes (const char *start)
{
  return game_str_has (game_str_skip_bom (start), HEADER_PATTERN);
}

gboolean
game_replay_check_length (guint64 n_bytes, GError **error)
{
  return n_bytes <= GAME_MAX_REPLAY_BYTES ||
         game_set_error (error, GAME_ERROR_TOO_LARGE, 0, _ ("A replay can take 64 MB at most"));
}

/* Returns -1 for a character that is not a digit. */
static int
get_digit_value (gunichar character)
{
  if (character >= '0' && character <= '9')
    return (int) character - '0';
  if (character >= 'a' && character <= 'z')
    return (int) character - 'a' + 10;
  if (character >= 'A' && character <= 'Z')
    return (int) character - 'A' + 36;
  if (character >= 0xc0 && character <= 0xff)
    return (int) character - 0xc0 + 62;
  if (character == 0xa4)
    return 126;

  return character == 0xbe ? 127 : -1;
}

static int
get_milliseconds (guint scale, guint count)
{
  static const guint bases[] = { 0, 256, 1024, 4096, 16384, 65536, 266734, 1053166 };
  static const guint steps[] = { 1, 3, 12, 48, 192, 768, 3072, 12288 };
  gboolean is_unknown = scale == 7 && count == 255;

  return is_unknown ? -1 : (int) (bases[scale] + count * steps[scale]);
}

static gboolean
read_record (Reader *reader, Record *record, GError **error)
{
  static const GameDirection directions[] = { GAME_DIRECTION_UP, GAME_DIRECTION_DOWN,
                                              GAME_DIRECTION_LEFT, GAME_DIRECTION_RIGHT };
  guint bits = 0;

  for (int i = 0; i < DIGITS_PER_RECORD; i++, reader->next = g_utf8_next_char (reader->next))
    {
      int digit = get_digit_value (g_utf8_get_char (reader->next));

      if (*reader->next == '\0')
        return refuse (reader, error, _ ("The replay is cut off here"));
      if (digit < 0)
        return refuse (reader, error, _ ("The replay has a character that is none of its digits"));

      bits = bits * BASE + (guint) digit;
    }

  record->direction = directions[bits & 3];
  record->exponent = (GameExponent) ((bits >> 2 & 3) + 1);
  record->cell = (GameCell){ .row = bits >> 7 & 7, .column = bits >> 4 & 7 };
  record->milliseconds = get_milliseconds (bits >> 10 & 7, bits >> 13);

  return TRUE;
}

static gboolean
put_tile (const Reader *reader, const Record *record, GamePosition *position, GError **error)
{
  GameCell cell = record->cell;

  if (record->exponent > 2)
    return refuse (reader, error, _ ("The new tile is neither a 2 nor a 4"));
  if (cell.row >= position->size.rows || cell.column >= position->size.columns)
    return refuse (reader, error, _ ("The new tile's cell is outside the board"));
  if (game_position_get (position, cell) != 0)
    return refuse (reader, error, _ ("The new tile's cell is already taken"));

  game_position_set (position, cell, record->exponent);
  return TRUE;
}

static gboolean
read_moves (Reader *reader, GameHistory *history, GError **error)
{
  GameState state = *game_history_get_start (history);
  guint64 milliseconds = 0;

  for (reader->move = 1; *reader->next != '\0'; reader->move++)
    {
      Record record = { 0 };

      if (!read_record (reader, &record, error))
        return FALSE;
      if (!game_state_slide (&state, record.direction))
        return refuse (reader, error, _ ("Impossible move: no tile can go that way"));
      if (!put_tile (reader, &record, &state.position, error))
        return FALSE;

      game_history_push (history, record.direction,
                         &(GameNewTiles){ 1, { record.cell }, { record.exponent } }, &state);

      if (record.milliseconds < 0)
        game_history_mark_untimed (history);

      milliseconds += (guint) MAX (record.milliseconds, 0);
      game_history_add_activity (history, milliseconds / 1000);
      if (game_state_has_just_won (&state))
        game_history_mark_goal (history);
    }

  /* A replay has no date, and its opening tiles were dealt, not chosen. */
  history->metadata.played_at = 0;
  history->metadata.assists = 0;

  return TRUE;
}

/* The site writes ISO 8859-1, which a clipboard or an editor turns into UTF-8. Text that was cut
 * inside its last character is still UTF-8. */
static const char *
get_charset (const char *bytes, gsize n_bytes)
{
  const char *end;

  if (g_utf8_validate_len (bytes, n_bytes, &end))
    return "UTF-8";

  return end == bytes + n_bytes - 1 && g_utf8_pointer_to_offset (bytes, end) < end - bytes
             ? "UTF-8"
             : "ISO-8859-1";
}

/* `rest` is what follows the records. It may be more of them or a remark, and there is no telling
 * which, since any word is made of digits. */
static gboolean
check_extent (const char *records, const char *rest, GError **error)
{
  glong n_moves = g_utf8_strlen (records, -1) / DIGITS_PER_RECORD - N_OPENING_RECORDS;

  if (n_moves > GAME_MAX_MOVES)
    return game_set_error (error, GAME_ERROR_TOO_LARGE, 0,
                           _ ("A game can have 10,000,000 moves at most"));

  if (game_str_consists_of (rest, WRAPPING))
    return TRUE;

  if (game_replay_recognizes (rest))
    return game_set_error (error, GAME_ERROR_INVALID_GAME, 0,
                           _ ("This text holds several replays; open one at a time"));

  return refuse (&(Reader){ .move = (guint) MAX (n_moves + 1, 0) }, error,
                 _ ("The replay breaks off here and more text follows, but it must be one line"));
}

/* Returns where the records start, or NULL if no board has the size in the header. */
static const char *
read_header (const char *text, GameSize *size, GError **error)
{
  g_autoptr (GMatchInfo) match = NULL;
  int start, end, rows, columns;
  char *cross;

  g_regex_match (game_str_get_regex (HEADER_PATTERN), text, 0, &match);
  g_return_val_if_fail (g_match_info_matches (match), NULL);

  g_match_info_fetch_pos (match, 0, &start, &end);
  rows = (int) g_ascii_strtoll (text + start, &cross, 10);
  columns = (int) g_ascii_strtoll (cross + 1, NULL, 10);
  *size = (GameSize){ (guint8) rows, (guint8) columns };

  if (MIN (rows, columns) >= GAME_MIN_SIDE && MAX (rows, columns) <= MAX_SIDE)
    return text + end;

  game_set_error (error, GAME_ERROR_INVALID_GAME, 0,
                  _ ("This replay's size is %dx%d, but each side needs %d to %d cells"), rows,
                  columns, GAME_MIN_SIDE, MAX_SIDE);
  return NULL;
}

GameHistory *
game_replay_parse (const char *bytes, GError **error)
{
  GameSetup setup = { 0 };
  const char *start = read_header (game_str_skip_bom (bytes), &setup.position.size, error);
  g_autoptr (GameHistory) history = NULL;
  g_autofree char *records = NULL;
  Reader reader = { 0 };
  Record record = { 0 };
  gsize n_converted;
  gsize n_bytes;

  if (start == NULL)
    return NULL;

  n_bytes = strcspn (start, WRAPPING);
  reader.next = records = g_convert (start, (gssize) n_bytes, "UTF-8", get_charset (start, n_bytes),
                                     &n_converted, NULL, error);
  if (records == NULL || !check_extent (records, start + n_bytes, error))
    return NULL;

  for (int i = 0; i < N_OPENING_RECORDS; i++)
    if (!read_record (&reader, &record, error) ||
        !put_tile (&reader, &record, &setup.position, error))
      return NULL;

  /* The seed only deals the tiles of further moves. Taking it from the text makes a replay that is
   * opened twice the same game. */
  setup.seed = g_str_hash (records);
  history = game_history_new (&setup);
  if (!read_moves (&reader, history, error))
    return NULL;
  if (n_converted == n_bytes)
    return g_steal_pointer (&history);

  refuse (&reader, error, _ ("The replay is cut off here"));
  return NULL;
}
