#include "game-notation.h"

#include "game-error.h"
#include "game-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* Leaves a 64-bit score room for any game that can be played from the position. */
#define MAX_SUM_EXPONENT 50

#define MIN_CODE_SIDE 3
#define MIN_TABLE_COLUMN_WIDTH 4
#define DIGITS "0123456789"
#define CODE_CHARACTERS DIGITS G_CSET_a_2_z G_CSET_A_2_Z

static gboolean refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

static gboolean
refuse (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (
      error, g_error_new_valist (GAME_ERROR, GAME_ERROR_INVALID_POSITION, format, arguments));
  va_end (arguments);

  return FALSE;
}

static gboolean
refuse_sum (GError **error)
{
  return refuse (error, _("The tiles add up to more than 2^%d"), MAX_SUM_EXPONENT);
}

static gboolean
consists_of (const char *text, const char *characters)
{
  return text[strspn (text, characters)] == '\0';
}

/* Returns the pieces between the separators, trimmed, without the empty ones. */
static GPtrArray *
split (const char *text, const char *separators)
{
  g_auto (GStrv) pieces = g_strsplit_set (text, separators, -1);
  GPtrArray *filled = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; pieces[i] != NULL; i++)
    if (*g_strstrip (pieces[i]) != '\0')
      g_ptr_array_add (filled, g_strdup (pieces[i]));

  return filled;
}

static gboolean
parse_cell (const char *word, GameCell cell, GamePosition *position, GError **error)
{
  g_autofree char *quoted = NULL;
  guint64 value;

  if (g_str_equal (word, ".") || g_str_equal (word, "0"))
    return TRUE;

  value = consists_of (word, DIGITS) ? g_ascii_strtoull (word, NULL, 10) : 0;
  if (value > game_exponent_to_value (MAX_SUM_EXPONENT))
    return refuse_sum (error);

  for (GameExponent exponent = 1; exponent <= MAX_SUM_EXPONENT; exponent++)
    if (game_exponent_to_value (exponent) == value)
      {
        game_position_set (position, cell, exponent);
        return TRUE;
      }

  quoted = game_error_quote (word);
  return refuse (
      error, _("Row %d, column %d: %s is not a tile; use 2, 4, 8 and so on, or . for a free cell"),
                cell.row + 1, cell.column + 1, quoted);
}

/* The first row sets the number of columns. */
static gboolean
parse_row (const char *text, guint8 row, GamePosition *position, GError **error)
{
  g_autoptr (GPtrArray) words = split (text, " \t");

  if (words->len < GAME_MIN_SIDE || words->len > GAME_MAX_SIDE)
    return refuse (error, _("A row needs %d to %d cells, split by spaces, but row %d has %u"),
                             GAME_MIN_SIDE, GAME_MAX_SIDE, row + 1, words->len);

  if (row == 0)
    position->size.columns = (guint8) words->len;
  else if (words->len != position->size.columns)
    return refuse (error, _("The rows differ in length: row 1 has %d cells, but row %d has %u"),
                             position->size.columns, row + 1, words->len);

  for (guint8 column = 0; column < position->size.columns; column++)
    if (!parse_cell (words->pdata[column], (GameCell){ row, column }, position, error))
      return FALSE;

  return TRUE;
}

static gboolean
parse_rows (const char *text, GamePosition *position, GError **error)
{
  g_autoptr (GPtrArray) rows = split (text, "/\r\n");

  if (rows->len < GAME_MIN_SIDE || rows->len > GAME_MAX_SIDE)
    return refuse (
        error, _("A position needs %d to %d rows, split by / or line ends, but this one has %u"),
                  GAME_MIN_SIDE, GAME_MAX_SIDE, rows->len);

  position->size.rows = (guint8) rows->len;

  for (guint8 row = 0; row < position->size.rows; row++)
    if (!parse_row (rows->pdata[row], row, position, error))
      return FALSE;

  return TRUE;
}

static gboolean
parse_code (const char *code, GamePosition *position, GError **error)
{
  gsize length = strlen (code);
  guint8 side = MIN_CODE_SIDE;

  while (side < GAME_MAX_SIDE && (gsize) side * side < length)
    side++;

  position->size = (GameSize){ side, side };
  if (game_size_count_cells (position->size) != length)
    {
      g_autofree char *quoted = game_error_quote (code);

      return refuse (error, _("%s is not a short code: that has one character for each cell of a square board, such as 9, 16 or 25"),
                               quoted);
    }

  for (gsize i = 0; i < length; i++)
    {
      const char digit[] = { code[i], '\0' };

      position->exponents[i] = (GameExponent) g_ascii_strtoull (digit, NULL, 36);
    }

  return TRUE;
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
  return parse_code (code, position, error);
}

static gboolean
parse_any_form (const char *text, GamePosition *position, GError **error)
{
  if (*text == '\0')
    return refuse (error, _("The position is empty"));

  if (g_uri_peek_scheme (text) != NULL && strstr (text, "://") != NULL)
    return parse_link (text, position, error);

  if (consists_of (text, CODE_CHARACTERS))
    return parse_code (text, position, error);

  return parse_rows (text, position, error);
}

gboolean
game_notation_parse (const char *text, GamePosition *position, GError **error)
{
  g_autofree char *trimmed = game_text_trim (text);
  GamePosition parsed = { 0 };

  if (!parse_any_form (trimmed, &parsed, error))
    return FALSE;

  if (game_position_is_empty (&parsed))
    return refuse (error, _("The position has no tile"));

  if (game_position_get_sum (&parsed) > game_exponent_to_value (MAX_SUM_EXPONENT))
    return refuse_sum (error);

  *position = parsed;
  return TRUE;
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
