#include "game-notation.h"

#include "game-error.h"
#include "game-strings.h"
#include "game-table.h"

#include <glib/gi18n.h>
#include <string.h>

/* Leaves a 64-bit score room for any game that can be played from the position. */

#define MIN_CODE_SIDE 3
#define MIN_TABLE_COLUMN_WIDTH 4
#define CODE_CHARACTERS G_CSET_DIGITS G_CSET_a_2_z G_CSET_A_2_Z

#define refuse(error, line, ...)                                                                   \
  game_set_error (error, GAME_ERROR_INVALID_POSITION, line, __VA_ARGS__)

static gboolean
refuse_sum (GError **error, guint line)
{
  return refuse (error, line, _ ("The tiles add up to more than 2^%d"), GAME_MAX_EXPONENT);
}

static gboolean
parse_cell (const GameTableRow *row, GameCell cell, GamePosition *position, GError **error)
{
  const char *word = row->cells->pdata[cell.column];
  guint64 value =
      game_str_consists_of (word, G_CSET_DIGITS) ? g_ascii_strtoull (word, NULL, 10) : 0;
  g_autofree char *quoted = NULL;

  if (*word == '\0' || game_table_marks_free_cell (word))
    return TRUE;

  if (value > game_exponent_to_value (GAME_MAX_EXPONENT))
    return refuse_sum (error, row->line);

  /* No number is written with a leading zero, but the end of "1,024" would be. */
  for (GameExponent exponent = 1; exponent <= GAME_MAX_EXPONENT && *word != '0'; exponent++)
    if (game_exponent_to_value (exponent) == value)
      {
        game_position_set (position, cell, exponent);
        return TRUE;
      }

  quoted = game_error_quote (word);
  return refuse (error, row->line, _ ("Row %d, column %d: %s is not a tile (2, 4, 8...)"),
                 cell.row + 1, cell.column + 1, quoted);
}

/* The first row sets the number of columns. */
static gboolean
parse_row (const GameTableRow *row, guint8 index, GamePosition *position, GError **error)
{
  guint n_cells = row->cells->len;

  if (n_cells < GAME_MIN_SIDE || n_cells > GAME_MAX_SIDE)
    return refuse (error, row->line, _ ("A row needs %d to %d cells, but row %d has %u"),
                   GAME_MIN_SIDE, GAME_MAX_SIDE, index + 1, n_cells);

  if (index == 0)
    position->size.columns = (guint8) n_cells;
  else if (n_cells != position->size.columns)
    return refuse (error, row->line, _ ("The rows differ: row 1 has %d cells, but row %d has %u"),
                   position->size.columns, index + 1, n_cells);

  for (guint8 column = 0; column < position->size.columns; column++)
    if (!parse_cell (row, (GameCell){ index, column }, position, error))
      return FALSE;

  return TRUE;
}

static gboolean
accept_position (const GamePosition *parsed, GamePosition *position, GError **error)
{
  if (game_position_is_empty (parsed))
    return refuse (error, 0, _ ("The position has no tile"));

  if (game_position_get_sum (parsed) > game_exponent_to_value (GAME_MAX_EXPONENT))
    return refuse_sum (error, 0);

  *position = *parsed;
  return TRUE;
}

gboolean
game_notation_parse_rows (GPtrArray *rows, GamePosition *position, GError **error)
{
  GamePosition parsed = { .size.rows = (guint8) rows->len };

  if (rows->len == 0)
    return refuse (error, 0, _ ("The position is empty: no line holds a row of tiles"));

  if (rows->len < GAME_MIN_SIDE || rows->len > GAME_MAX_SIDE)
    return refuse (
        error, 0,
        _ ("A position needs %d to %d rows, split by / or line ends, but this one has %u"),
        GAME_MIN_SIDE, GAME_MAX_SIDE, rows->len);

  for (guint8 index = 0; index < parsed.size.rows; index++)
    if (!parse_row (rows->pdata[index], index, &parsed, error))
      return FALSE;

  return accept_position (&parsed, position, error);
}

static gboolean
parse_code (const char *code, GamePosition *position, GError **error)
{
  GamePosition parsed = { 0 };
  gsize length = strlen (code);
  guint8 side = MIN_CODE_SIDE;

  while (side < GAME_MAX_SIDE && (gsize) side * side < length)
    side++;

  parsed.size = (GameSize){ side, side };
  if (game_size_count_cells (parsed.size) != length)
    {
      g_autofree char *quoted = game_error_quote (code);

      return refuse (error, 0,
                     _ ("%s is not a short code: that has one character for each cell of a square "
                        "board, such as 9, 16 or 25"),
                     quoted);
    }

  for (gsize i = 0; i < length; i++)
    {
      const char digit[] = { code[i], '\0' };

      parsed.exponents[i] = (GameExponent) g_ascii_strtoull (digit, NULL, 36);
    }

  return accept_position (&parsed, position, error);
}

/* Without the digit, any pasted word of nine letters would start a game. */
static gboolean
is_code (const char *text)
{
  return game_str_consists_of (text, CODE_CHARACTERS) && strpbrk (text, G_CSET_DIGITS) != NULL;
}

static gboolean
parse_link (const char *link, GamePosition *position, GError **error)
{
  const char *end = link + strlen (link) - (g_str_has_suffix (link, "/") ? 1 : 0);
  const char *start = end;
  g_autofree char *code = NULL;

  while (start > link && g_ascii_isalnum (start[-1]))
    start--;

  code = g_strndup (start, (gsize) (end - start));
  if (!is_code (code))
    return refuse (error, 0, _ ("The link does not end in a short code"));

  return parse_code (code, position, error);
}

static gboolean
is_link (const char *text)
{
  return g_uri_peek_scheme (text) != NULL && strstr (text, "://") != NULL &&
         strpbrk (text, " \t\r\n") == NULL;
}

/* Returns the last line if every line above it is a title, and otherwise the whole text. */
static char *
get_only_line (const char *text)
{
  g_autofree char *trimmed = game_str_trim (text);
  const char *line_end = strrchr (trimmed, '\n');
  g_autofree char *above = g_strndup (trimmed, line_end != NULL ? (gsize) (line_end - trimmed) : 0);
  g_autoptr (GPtrArray) rows_above = game_table_split (above);

  return game_str_trim (line_end != NULL && rows_above->len == 0 ? line_end : trimmed);
}

gboolean
game_notation_check_length (gsize n_bytes, GError **error)
{
  return n_bytes <= GAME_MAX_POSITION_BYTES ||
         game_set_error (error, GAME_ERROR_TOO_LARGE, 0, _ ("A position can take 64 KB at most"));
}

gboolean
game_notation_parse (const char *text, GamePosition *position, GError **error)
{
  g_autoptr (GPtrArray) rows = NULL;
  g_autofree char *line = NULL;

  if (!game_notation_check_length (strlen (text), error))
    return FALSE;

  line = get_only_line (text);
  if (is_link (line))
    return parse_link (line, position, error);
  if (is_code (line))
    return parse_code (line, position, error);

  rows = game_table_split (text);
  return game_notation_parse_rows (rows, position, error);
}

static GString *
format (const GamePosition *position, int column_width, char row_separator)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < game_size_count_cells (position->size); i++)
    {
      guint64 value = game_exponent_to_value (position->exponents[i]);

      if (i > 0)
        g_string_append_c (text, i % position->size.columns == 0 ? row_separator : ' ');

      if (value == 0)
        g_string_append_printf (text, "%*s", column_width, ".");
      else
        g_string_append_printf (text, "%*" G_GUINT64_FORMAT, column_width, value);
    }

  return text;
}

char *
game_notation_format_tile (GameExponent exponent)
{
  return g_strdup_printf ("%" G_GUINT64_FORMAT, game_exponent_to_value (exponent));
}

char *
game_notation_format_line (const GamePosition *position)
{
  return g_string_free (format (position, 0, '/'), FALSE);
}

char *
game_notation_format_table (const GamePosition *position)
{
  guint64 largest = game_exponent_to_value (game_position_get_largest (position));
  int n_digits = g_snprintf (NULL, 0, "%" G_GUINT64_FORMAT, largest);
  GString *table = format (position, MAX (n_digits, MIN_TABLE_COLUMN_WIDTH), '\n');

  return g_string_free (g_string_append (table, "\n"), FALSE);
}
