#include "game-notation.h"

#include "game-error.h"
#include "game-strings.h"
#include "game-table-layout.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define MIN_FLAT_SIDE 3
#define MIN_TABLE_COLUMN_WIDTH 4

/* Each unit is 1024 times the one before, as on the game's own tiles. */
#define UNITS "kmgtp"
#define NUMBER "^(?:(?:0|[1-9]\\d*+)(?:\\.\\d*+)?(?:e\\+?\\d+)?|[1-9]\\d*+[" UNITS "])$"

/* A line that holds a short code: alone, at the end of a link, or, if long, after a label. Without
 * the digit, any pasted word of nine letters would start a game. */
#define BEFORE_CODE "\\w++://\\S*[^a-z\\d\\s]|[a-z ]++: ++(?=\\w{16})"
#define CODE_LINE "^[^\\w\n]*+(?:" BEFORE_CODE ")?([a-z]*+\\d[a-z\\d]*+)/?[^\\w\n]*+$"

#define refuse(error, line, ...)                                                                   \
  game_set_error (error, GAME_ERROR_INVALID_POSITION, line, __VA_ARGS__)

/* Returns the side of the square board that has this many cells, or 0. */
static guint8
get_flat_side (gsize n_cells)
{
  guint8 side = (guint8) fmin (sqrt ((double) n_cells), GAME_MAX_SIDE);

  return side >= MIN_FLAT_SIDE && (gsize) side * side == n_cells ? side : 0;
}

/* Returns 0 for a free cell, and 1, which is no tile, for what is not a number. */
static double
get_cell_value (const char *cell)
{
  g_autofree char *number = g_ascii_strdown (cell, -1);
  char *unit;
  double value = g_ascii_strtod (number, &unit);

  if (game_table_cell_is_free (cell))
    return 0;
  if (!game_str_has (number, NUMBER))
    return 1;

  return *unit != '\0' ? ldexp (value, 10 * (int) (strchr (UNITS, *unit) - UNITS + 1)) : value;
}

static gboolean
is_tile (double value)
{
  return value >= 2 && frexp (value, &(int){ 0 }) == 0.5;
}

static gboolean
parse_cells (const GameTableRow *row, guint index, GamePosition *position, GError **error)
{
  for (guint column = 0; column < row->n_cells; column++)
    {
      double value = get_cell_value (row->cells[column]);
      g_autofree char *quoted = NULL;

      if (value > ldexp (1, GAME_MAX_EXPONENT))
        return refuse (error, row->line, _ ("The tiles add up to more than 2^%d"),
                       GAME_MAX_EXPONENT);

      if (value != 0 && !is_tile (value))
        {
          quoted = game_error_quote (row->cells[column]);
          return refuse (error, row->line, _ ("Row %u, column %u: %s is not a tile (2, 4, 8...)"),
                         index + 1, column + 1, quoted);
        }

      if (index * row->n_cells + column < GAME_MAX_CELLS)
        position->exponents[index * row->n_cells + column] = (GameExponent) ilogb (MAX (value, 1));
    }

  return TRUE;
}

static gboolean
check_tiles (const GamePosition *position, GError **error)
{
  if (game_position_is_empty (position))
    return refuse (error, 0, _ ("The position has no tile"));

  return (game_position_get_largest (position) <= GAME_MAX_EXPONENT &&
          game_position_get_sum (position) <= game_exponent_to_value (GAME_MAX_EXPONENT)) ||
         refuse (error, 0, _ ("The tiles add up to more than 2^%d"), GAME_MAX_EXPONENT);
}

gboolean
game_notation_parse_rows (const GameTableRow *rows,
                          guint n_rows,
                          GamePosition *position,
                          GError **error)
{
  guint8 side = n_rows == 1 ? get_flat_side (rows->n_cells) : 0;

  /* A word among the cells explains more than the wrong count that it causes. */
  for (guint i = 0; i < n_rows; i++)
    if (!parse_cells (&rows[i], i, position, error))
      return FALSE;

  position->size = (GameSize){ side, side };
  if (side > 0)
    return check_tiles (position, error);

  if (n_rows < GAME_MIN_SIDE || n_rows > GAME_MAX_SIDE)
    return refuse (
        error, rows[MIN (n_rows - 1, GAME_MAX_SIDE)].line,
        _ ("A position needs %d to %d rows, split by / or line ends, but this one has %u"),
        GAME_MIN_SIDE, GAME_MAX_SIDE, n_rows);

  for (guint i = 0; i < n_rows; i++)
    {
      if (rows[i].n_cells < GAME_MIN_SIDE || rows[i].n_cells > GAME_MAX_SIDE)
        return refuse (error, rows[i].line, _ ("A row needs %d to %d cells, but row %u has %u"),
                       GAME_MIN_SIDE, GAME_MAX_SIDE, i + 1, rows[i].n_cells);
      if (rows[i].n_cells != rows->n_cells)
        return refuse (error, rows[i].line,
                       _ ("The rows differ: row 1 has %u cells, but row %u has %u"), rows->n_cells,
                       i + 1, rows[i].n_cells);
    }

  position->size = (GameSize){ (guint8) n_rows, (guint8) rows->n_cells };
  return check_tiles (position, error);
}

/* The trainer 2048EndgameTablebase writes a small board as a 4×4 one with an "f" in each cell that
 * it lacks. This takes those cells out of the digits, and returns the size that is left. */
static GameSize
remove_padding (char **digits, guint8 side)
{
  if (game_str_has (*digits, "^ffff.{8}ffff$"))
    {
      game_str_replace (digits, "^ffff", "");
      return (GameSize){ 2, 4 };
    }

  if (game_str_has (*digits, "^(?:...f){3}ffff$"))
    {
      game_str_replace (digits, "(...)f", "\\1");
      return (GameSize){ 3, 3 };
    }

  return (GameSize){ game_str_has (*digits, "^.{12}ffff$") ? 3 : side, side };
}

static gboolean
parse_code (const char *code, GamePosition *position, GError **error)
{
  gboolean has_prefix = get_flat_side (strlen (code)) == 0 && game_str_has (code, "^0x");
  g_autofree char *digits = g_strdup (has_prefix ? code + 2 : code);
  guint8 side = get_flat_side (strlen (digits));
  g_autofree char *quoted = game_error_quote (code);

  if (side == 0)
    return refuse (error, 0,
                   _ ("%s is not a short code: that has one character for each cell of a square "
                      "board, such as 9, 16 or 25"),
                   quoted);

  position->size = remove_padding (&digits, side);
  for (guint i = 0; i < game_size_count_cells (position->size); i++)
    position->exponents[i] = (GameExponent) g_ascii_strtoull ((char[]){ digits[i], 0 }, NULL, 36);

  return check_tiles (position, error);
}

/* Returns the last line that is meant as a short code, and counts those that surely are
 * one. Beside a board of rows, only a code of another board of that size counts, and no tile does.
 */
static char *
find_code (const char *text, const GamePosition *board, guint *n_codes)
{
  g_autoptr (GMatchInfo) match = NULL;
  char *code = NULL;

  g_regex_match (game_str_get_regex (CODE_LINE), text, 0, &match);
  for (; g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_autofree char *candidate = g_match_info_fetch (match, 1);
      GamePosition coded = { 0 };
      gboolean is_sure = parse_code (candidate, &coded, NULL) &&
                         (game_str_count (candidate, "\\d") > strlen (candidate) / 2 ||
                          game_str_has (candidate, "^(?:0x)?[\\da-h]++$"));
      int end;

      if (is_sure && (board == NULL || (game_size_equal (coded.size, board->size) &&
                                        !game_position_equal (&coded, board) &&
                                        !is_tile (get_cell_value (candidate)))))
        (*n_codes)++;

      /* A name such as "player123" is a title if anything follows it. */
      g_match_info_fetch_pos (match, 0, NULL, &end);
      if (is_sure || game_str_consists_of (text + end, " \t\n"))
        {
          g_free (code);
          code = g_steal_pointer (&candidate);
        }
    }

  return code;
}

static gboolean
parse_table (const GameTable *table, GamePosition *position, GError **error)
{
  guint n_rows = table->rows->len;
  const GameTableRow *rows = n_rows > 0 ? game_table_get_row (table, 0) : NULL;
  gboolean is_read = rows != NULL && game_notation_parse_rows (rows, n_rows, position, NULL);
  guint n_boards = table->width > 1 ? 1 : 0;
  g_autofree char *code = find_code (table->text, is_read ? position : NULL, &n_boards);

  if (n_boards > 1)
    return refuse (error, 0, _ ("This text holds several boards; give one board at a time"));
  if (code != NULL &&
      (rows == NULL || (n_rows == 1 && table->width == 1 && g_str_equal (rows->cells[0], code))))
    return parse_code (code, position, error);
  if (rows != NULL)
    return is_read || game_notation_parse_rows (rows, n_rows, position, error);
  if (strstr (table->text, "://") != NULL)
    return refuse (error, 0, _ ("The link does not end in a short code"));
  if (table->skipped_line > 0)
    return refuse (error, table->skipped_line,
                   _ ("This is neither a row of tiles nor a short code"));

  return refuse (error, 0, _ ("The position is empty: no line holds a row of tiles"));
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
  g_auto (GameTable) table = { 0 };
  GamePosition parsed = { 0 };

  if (!game_notation_check_length (strlen (text), error))
    return FALSE;

  game_table_init (&table, text);
  if (!game_table_check_layout (&table, error) || !parse_table (&table, &parsed, error))
    return FALSE;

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
game_notation_format_tile (GameExponent exponent)
{
  return g_strdup_printf ("%" G_GUINT64_FORMAT, game_exponent_to_value (exponent));
}

char *
game_notation_format_line (const GamePosition *position)
{
  return g_string_free (format (position, 0, '/'), FALSE);
}

gboolean
game_notation_parse_line (const char *line, GamePosition *position)
{
  g_autofree char *written = NULL;
  GamePosition parsed = { 0 };
  guint n_cells = 0;
  guint n_rows = 1;

  for (const char *cell = line; *cell != '\0' && n_cells < GAME_MAX_CELLS;)
    {
      parsed.exponents[n_cells++] =
          (GameExponent) (g_bit_storage (g_ascii_strtoull (cell, NULL, 10)) - 1);
      cell += strcspn (cell, " /");
      n_rows += *cell == '/';
      cell += *cell != '\0';
    }

  if (MIN (n_rows, n_cells / n_rows) < GAME_MIN_SIDE ||
      MAX (n_rows, n_cells / n_rows) > GAME_MAX_SIDE)
    return FALSE;

  /* Writing the position again shows up whatever the loop has misread. */
  parsed.size = (GameSize){ (guint8) n_rows, (guint8) (n_cells / n_rows) };
  written = check_tiles (&parsed, NULL) ? game_notation_format_line (&parsed) : NULL;
  if (g_strcmp0 (written, line) != 0)
    return FALSE;

  *position = parsed;
  return TRUE;
}

char *
game_notation_format_table (const GamePosition *position)
{
  guint64 largest = game_exponent_to_value (game_position_get_largest (position));
  int n_digits = g_snprintf (NULL, 0, "%" G_GUINT64_FORMAT, largest);
  GString *table = format (position, MAX (n_digits, MIN_TABLE_COLUMN_WIDTH), '\n');

  return g_string_free (g_string_append (table, "\n"), FALSE);
}
