#include "game-log-reader.h"

#include "game-error.h"
#include "game-log.h"
#include "game-notation.h"
#include "game-strings.h"

#include <glib/gi18n.h>
#include <string.h>

#define CHECK_DIGITS 4
#define N_RECENT_STATES 64

#define refuse(self, error, ...)                                                                   \
  game_set_error (error, GAME_ERROR_INVALID_GAME, (self)->n_ended + 1, __VA_ARGS__)

static gboolean
refuse_word (GameLogReader *self, const char *word, GError **error)
{
  g_autofree char *quoted = game_error_quote (word);

  return refuse (self, error, _ ("%s makes no sense here"), quoted);
}

static gboolean
refuse_length (GError **error)
{
  return game_set_error (error, GAME_ERROR_TOO_LARGE, 0,
                         _ ("A game can have 10,000,000 moves at most"));
}

/* Ends the text at its first space, and returns what follows. */
static char *
cut_word (char *text)
{
  while (*text != ' ' && *text != '\0')
    text++;

  if (*text == ' ')
    *text++ = '\0';

  return text;
}

static gboolean
read_number (GameLogReader *self, const char *text, guint64 limit, guint64 *number, GError **error)
{
  return g_ascii_string_to_unsigned (text, 10, 0, limit, number, NULL) ||
         refuse_word (self, text, error);
}

gboolean
game_log_reader_recognizes (const char *start)
{
  start = game_str_skip_bom (start);
  start += strspn (start, " \t\r\n");

  return g_ascii_strncasecmp (start, GAME_LOG_SIGNATURE, strlen (GAME_LOG_SIGNATURE)) == 0;
}

static gboolean
read_signature (GameLogReader *self, const char *line, GError **error)
{
  guint64 version;

  if (!game_log_reader_recognizes (line) ||
      !g_ascii_string_to_unsigned (strrchr (line, ' ') + 1, 10, 1, G_MAXINT, &version, NULL))
    return refuse (self, error, _ ("This is not the first line of a Twenty48 game"));

  if (version > GAME_LOG_VERSION)
    return game_set_error (error, GAME_ERROR_NEWER_FORMAT, 0,
                           _ ("This game is from a newer version of Twenty48 (format %d)"),
                           (int) version);

  self->version = version;
  return TRUE;
}

static gboolean
read_position (GameLogReader *self, const char *text, GError **error)
{
  g_autoptr (GError) cause = NULL;

  /* Only a line that a person has typed needs the whole grammar. */
  if (!game_notation_parse_line (text, &self->setup.position) &&
      !game_notation_parse (text, &self->setup.position, &cause))
    return refuse (self, error, "%s", cause->message);

  self->history = game_history_new (&self->setup);
  self->state = *game_history_get_start (self->history);

  /* A position that could have been dealt does not make the game assisted. If the player chose it,
   * an "assisted" line follows. */
  if (game_state_is_opening (&self->state))
    self->history->metadata.assists = 0;

  return TRUE;
}

static gboolean
read_header_line (GameLogReader *self, const char *word, const char *rest, GError **error)
{
  if (g_str_equal (word, "rules"))
    return game_rules_from_name (rest, &self->setup.rules) || refuse_word (self, rest, error);
  if (g_str_equal (word, "seed"))
    return read_number (self, rest, G_MAXUINT64, &self->setup.seed, error);
  if (g_str_equal (word, "score"))
    return read_number (self, rest, GAME_MAX_START_SCORE, &self->setup.score, error);
  if (g_str_equal (word, "position"))
    return read_position (self, rest, error);

  return refuse_word (self, word, error);
}

/* Reads one or two digits and the byte that must follow them. Returns 0 if they are not there. */
static guint8
take_small_number (const char **text, char terminator)
{
  guint8 number = 0;

  for (int n_digits = 0; n_digits < 2 && g_ascii_isdigit (**text); n_digits++)
    number = (guint8) (number * 10 + *(*text)++ - '0');

  if (**text != terminator)
    return 0;

  *text += terminator != '\0';
  return number;
}

/* Reads "ROW,COLUMN=VALUE", and puts the tile on the board. */
static gboolean
read_tile (GameLogReader *self, const char *word, GameNewTiles *tiles, GError **error)
{
  GamePosition *position = &self->state.position;
  const char *rest = word;
  guint8 row = take_small_number (&rest, ',');
  guint8 column = take_small_number (&rest, '=');
  guint8 value = take_small_number (&rest, '\0');
  GameCell cell = { (guint8) (row - 1), (guint8) (column - 1) };

  if (row == 0 || column == 0 || (value != 2 && value != 4))
    return refuse_word (self, word, error);

  if (row > position->size.rows || column > position->size.columns ||
      game_position_get (position, cell) != 0)
    return refuse (self, error, _ ("Impossible move: row %d, column %d is not a free cell"), row,
                   column);

  tiles->cells[tiles->n_cells] = cell;
  tiles->exponents[tiles->n_cells++] = value / 2;
  game_position_set (position, cell, value / 2);

  return TRUE;
}

static gboolean
read_check (GameLogReader *self, const char *word, GError **error)
{
  int check = 0;

  if (word[0] != '#' || strlen (word) != 1 + CHECK_DIGITS)
    return refuse_word (self, word, error);

  for (int i = 1; i <= CHECK_DIGITS && check >= 0; i++)
    check = g_ascii_isxdigit (word[i]) ? check * 16 + g_ascii_xdigit_value (word[i]) : -1;

  return check == game_history_compute_check (&self->state) ||
         refuse (self, error, _ ("The board after this move does not match its check"));
}

static void
remember_state (GameLogReader *self)
{
  if (self->recent != NULL)
    self->recent[self->state.moves % N_RECENT_STATES] = self->state;
}

/* The history finds a state by replaying hundreds of moves, which is too slow for a file that is
 * full of undos. So the states near the cursor are kept. */
static void
catch_up_with_cursor (GameLogReader *self)
{
  guint cursor = game_history_get_cursor (self->history);

  if (self->recent == NULL)
    self->recent = g_new0 (GameState, N_RECENT_STATES);

  if (cursor > 0 && self->recent[cursor % N_RECENT_STATES].moves == cursor)
    {
      self->state = self->recent[cursor % N_RECENT_STATES];
      return;
    }

  self->state =
      game_history_get_state_at (self->history, cursor - MIN (cursor, N_RECENT_STATES / 2));
  while (self->state.moves < cursor)
    {
      game_turn_replay (game_history_get_turn (self->history, self->state.moves), &self->state);
      remember_state (self);
    }
}

static gboolean
read_move (GameLogReader *self, GameDirection direction, char *rest, GError **error)
{
  GameNewTiles tiles = { 0 };

  if (!self->has_clock)
    game_history_mark_untimed (self->history);

  if (self->state.moves != game_history_get_cursor (self->history))
    catch_up_with_cursor (self);

  if (self->state.moves == GAME_MAX_MOVES)
    return refuse_length (error);

  if (!game_state_slide (&self->state, direction))
    return refuse (self, error, _ ("Impossible move: no tile can go that way"));

  for (guint n_due = game_state_count_due_tiles (&self->state); n_due > 0; n_due--)
    {
      const char *word = rest;

      rest = cut_word (rest);
      if (*word == '\0' || *word == '#')
        return refuse (self, error, _ ("Impossible move: a new tile is missing"));
      if (!read_tile (self, word, &tiles, error))
        return FALSE;
    }

  if (*rest != '\0' && !read_check (self, rest, error))
    return FALSE;

  game_history_push (self->history, direction, &tiles, &self->state);
  remember_state (self);

  if (game_state_has_just_won (&self->state))
    game_history_mark_goal (self->history);

  return TRUE;
}

static gboolean
read_seek (GameLogReader *self, gboolean is_undo, GError **error)
{
  guint cursor = game_history_get_cursor (self->history);

  if (cursor == (is_undo ? 0 : game_history_get_length (self->history)))
    return refuse (self, error,
                   is_undo ? _ ("There is no move to undo") : _ ("There is no move to redo"));

  game_history_add_assist (self->history, GAME_ASSIST_UNDO);
  game_history_seek (self->history, is_undo ? cursor - 1 : cursor + 1);

  return TRUE;
}

static gboolean
read_clock (GameLogReader *self, char *time, GError **error)
{
  GameMetadata metadata = self->history->metadata;
  const char *seconds = cut_word (time);

  if (!read_number (self, time, GAME_MAX_TIME, &metadata.played_at, error) ||
      !read_number (self, seconds, GAME_MAX_TIME, &metadata.seconds_played, error))
    return FALSE;

  self->has_clock = TRUE;
  self->history->metadata = metadata;
  return TRUE;
}

static gboolean
read_assist (GameLogReader *self, const char *name, GError **error)
{
  for (guint bit = 0; game_log_assist_names[bit] != NULL; bit++)
    if (g_str_equal (name, game_log_assist_names[bit]))
      {
        game_history_add_assist (self->history, 1U << bit);
        return TRUE;
      }

  return refuse_word (self, name, error);
}

/* A note that this version does not know is skipped. */
static gboolean
read_note (GameLogReader *self, char *name, GError **error)
{
  GameMetadata *metadata = &self->history->metadata;
  const char *value = cut_word (name);

  if (g_str_equal (name, "from-file") || g_str_equal (name, "mine"))
    metadata->from_file = g_str_equal (name, "from-file");
  else if (g_str_equal (name, "daily") &&
           game_kind_equal (game_history_get_kind (self->history), GAME_DAILY_KIND))
    metadata->day = game_day_from_number (self->setup.seed);
  else if (g_str_equal (name, "beat"))
    return read_number (self, value, G_MAXUINT64, &metadata->score_to_beat, error);

  return TRUE;
}

static gboolean
read_line (GameLogReader *self, char *line, GError **error)
{
  GameDirection direction;
  char *rest;

  if (self->version == 0)
    return *game_str_skip_bom (line) == '\0' || read_signature (self, line, error);

  rest = cut_word (line);

  if (self->version >= 2 && g_str_equal (line, "note"))
    return self->history == NULL || read_note (self, rest, error);
  if (self->history == NULL)
    return read_header_line (self, line, rest, error);
  if (game_direction_from_name (line, &direction))
    return read_move (self, direction, rest, error);
  if (*rest == '\0' && (g_str_equal (line, "undo") || g_str_equal (line, "redo")))
    return read_seek (self, line[0] == 'u', error);
  if (g_str_equal (line, "clock"))
    return read_clock (self, rest, error);
  if (g_str_equal (line, "assisted"))
    return read_assist (self, rest, error);

  return refuse_word (self, line, error);
}

static gboolean
count_line (GameLogReader *self, char *line, GError **error)
{
  GameDirection direction;

  cut_word (line);

  if (game_direction_from_name (line, &direction) || g_str_equal (line, "redo"))
    self->counted_moves++;
  else if (g_str_equal (line, "undo"))
    self->counted_moves--;

  return self->counted_moves <= GAME_MAX_MOVES || refuse_length (error);
}

static gboolean
end_line (GameLogReader *self, GError **error)
{
  gsize length = self->length;

  if (length > 0 && self->line[length - 1] == ' ')
    length--;

  self->line[length] = '\0';
  self->length = 0;

  return length == 0 || (self->only_counts ? count_line : read_line) (self, self->line, error);
}

static gboolean
take_control_byte (GameLogReader *self, char byte, GError **error)
{
  gboolean completes_crlf = byte == '\n' && self->after_return && self->length == 0;

  self->after_return = byte == '\r';

  if (byte != '\n' && byte != '\r')
    return refuse (self, error, _ ("This is not text"));

  if (!end_line (self, error))
    return FALSE;

  self->n_ended += !completes_crlf;
  return TRUE;
}

gboolean
game_log_reader_feed (GameLogReader *self, const char *bytes, gsize n_bytes, GError **error)
{
  for (gsize i = 0; i < n_bytes; i++)
    {
      guchar byte = bytes[i] == '\t' ? ' ' : (guchar) bytes[i];

      if (byte < ' ')
        {
          if (!take_control_byte (self, (char) byte, error))
            return FALSE;
        }
      else if (self->length == GAME_MAX_LINE_LENGTH)
        {
          return refuse (self, error, _ ("This line is too long"));
        }
      else if (byte != ' ' || (self->length > 0 && self->line[self->length - 1] != ' '))
        {
          self->line[self->length++] =
              (char) (byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
        }
    }

  return TRUE;
}

gboolean
game_log_reader_finish (GameLogReader *self, GError **error)
{
  if (!end_line (self, error))
    return FALSE;

  return self->history != NULL || self->only_counts ||
         refuse (self, error, _ ("The file ends before its position"));
}

void
game_log_reader_clear (GameLogReader *self)
{
  g_clear_pointer (&self->history, game_history_unref);
  g_clear_pointer (&self->recent, g_free);
}
