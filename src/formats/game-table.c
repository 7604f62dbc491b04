#include "game-table.h"

#include "game-strings.h"

#include <string.h>

#define DELIMITERS "\t;,"
#define OPENING "[({"
#define CLOSING "])}"
#define ANY_SEPARATOR " /" DELIMITERS OPENING CLOSING
#define NO_BREAK_SPACE "\xc2\xa0"

/* The text of one row, before it is known how the table splits its cells. */
typedef struct
{
  guint line;
  char *text;
} Piece;

static void
piece_clear (gpointer data)
{
  g_free (((Piece *) data)->text);
}

static void
row_free (gpointer data)
{
  GameTableRow *row = data;

  g_ptr_array_unref (row->cells);
  g_free (row);
}

gboolean
game_table_marks_free_cell (const char *cell)
{
  return g_str_equal (cell, ".") || g_str_equal (cell, "0");
}

static GPtrArray *
split_cells (const char *text, const char *separators, gboolean keep_empty)
{
  g_auto (GStrv) pieces = g_strsplit_set (text, separators, -1);
  GPtrArray *cells = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; pieces[i] != NULL; i++)
    if (*g_strstrip (pieces[i]) != '\0' || keep_empty)
      g_ptr_array_add (cells, g_strdup (pieces[i]));

  return cells;
}

static GStrv
split_lines (const char *text)
{
  g_autoptr (GString) plain = g_string_new (game_str_skip_bom (text));

  g_string_replace (plain, "\r\n", "\n", 0);
  g_string_replace (plain, NO_BREAK_SPACE, " ", 0);
  g_strdelimit (plain->str, "\"'", ' ');

  return g_strsplit_set (plain->str, "\r\n", -1);
}

static gboolean
is_letter (char byte)
{
  return g_ascii_isalpha (byte) || (guchar) byte >= 0x80;
}

/* What a line is made of. */
typedef struct
{
  guint n_tokens;
  guint n_numbers;
  guint n_cells;   /* powers of two, and marks of a free cell */
  guint n_repeats; /* of the first token */
  guint n_words;   /* of two letters or more */
} Census;

static Census
take_census (const char *line, const char *separators)
{
  g_autoptr (GPtrArray) tokens = split_cells (line, separators, FALSE);
  Census census = { .n_tokens = tokens->len };

  for (guint i = 0; i < tokens->len; i++)
    {
      const char *token = tokens->pdata[i];
      guint64 value;
      gboolean is_number = g_ascii_string_to_unsigned (token, 10, 0, G_MAXUINT64, &value, NULL);

      census.n_numbers += is_number ? 1 : 0;
      census.n_cells += game_table_marks_free_cell (token) ||
                        (is_number && value > 1 && (value & (value - 1)) == 0);
      census.n_repeats += i > 0 && g_str_equal (token, tokens->pdata[0]);
      census.n_words += is_letter (token[0]) && is_letter (token[1]);
    }

  return census;
}

/* How many cells the first row in these lines has. */
static guint
count_columns (char **lines)
{
  g_autofree char *row = NULL;

  while (*lines != NULL && game_str_consists_of (*lines, " " DELIMITERS OPENING))
    lines++;

  row = *lines != NULL ? g_strndup (*lines, strcspn (*lines, "/" CLOSING)) : g_strdup ("");
  return take_census (row, ANY_SEPARATOR).n_tokens;
}

/* Whether the first of these lines is a title, such as "My 2048 board" or "Game 2". A row with a
 * slip in it, such as "2 four 8", is not: it must be refused, never skipped. */
static gboolean
starts_with_title (char **lines)
{
  Census census = take_census (lines[0], ANY_SEPARATOR);

  /* Someone's own mark for free cells, as in "- - - -". */
  if (census.n_repeats > 0 && census.n_repeats + 1 == census.n_tokens)
    return FALSE;

  if (census.n_cells == 0)
    return census.n_numbers < census.n_tokens;

  if (census.n_words == 0 || take_census (lines[0], DELIMITERS OPENING CLOSING).n_cells > 0)
    return FALSE;

  return census.n_words > census.n_cells ||
         (census.n_words == census.n_cells && census.n_tokens != count_columns (lines + 1));
}

/* The console prints the first two below a board, and chat programs put the last around one. */
static gboolean
is_decoration (const char *line)
{
  return g_ascii_strncasecmp (line, "Score:", 6) == 0 ||
         g_ascii_strncasecmp (line, "Moves:", 6) == 0 || g_str_has_prefix (line, "```");
}

/* Ends a row at each closing bracket, and drops the commas between rows. */
static void
replace_brackets (char *line)
{
  gboolean between_rows = FALSE;

  for (char *byte = line; *byte != '\0'; byte++)
    {
      gboolean closes = strchr (CLOSING, *byte) != NULL;

      between_rows = closes || (between_rows && strchr (" " DELIMITERS, *byte) != NULL);
      if (between_rows || strchr (OPENING, *byte) != NULL)
        *byte = closes ? '/' : ' ';
    }
}

static void
add_pieces (GArray *pieces, char *line, guint number)
{
  g_auto (GStrv) texts = NULL;

  replace_brackets (line);
  texts = g_strsplit (line, "/", -1);

  for (guint i = 0; texts[i] != NULL; i++)
    if (!game_str_consists_of (texts[i], " "))
      g_array_append_vals (pieces, &(Piece){ number, g_strdup (texts[i]) }, 1);
}

static GArray *
find_pieces (const char *text, gboolean *has_title)
{
  g_auto (GStrv) lines = split_lines (text);
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (Piece));
  gboolean is_one_line = lines[0] == NULL || lines[1] == NULL;
  gboolean has_cell = FALSE;

  g_array_set_clear_func (pieces, piece_clear);

  for (guint i = 0; lines[i] != NULL; i++)
    if (!has_cell && starts_with_title (lines + i))
      {
        g_array_set_size (pieces, 0);
        *has_title = TRUE;
      }
    else if (!is_decoration (lines[i]))
      {
        has_cell |= !game_str_consists_of (lines[i], " " DELIMITERS OPENING CLOSING);
        add_pieces (pieces, lines[i], is_one_line ? 0 : i + 1);
      }

  return pieces;
}

/* Whether the text uses this delimiter, and never has two words between a pair of them. */
static gboolean
is_delimited_by (GArray *pieces, const char *delimiter)
{
  gboolean is_used = FALSE;

  for (guint i = 0; i < pieces->len; i++)
    {
      g_autoptr (GPtrArray) cells =
          split_cells (g_array_index (pieces, Piece, i).text, delimiter, TRUE);

      is_used |= cells->len > 1;
      for (guint c = 0; c < cells->len; c++)
        if (strpbrk (cells->pdata[c], " " DELIMITERS) != NULL)
          return FALSE;
    }

  return is_used;
}

/* Returns NULL where white space splits the cells. */
static const char *
find_delimiter (GArray *pieces)
{
  static const char *const delimiters[] = { "\t", ";", "," };

  for (gsize i = 0; i < G_N_ELEMENTS (delimiters); i++)
    if (is_delimited_by (pieces, delimiters[i]))
      return delimiters[i];

  return NULL;
}

static gboolean
has_free_cell_marks (GPtrArray *rows)
{
  for (guint i = 0; i < rows->len; i++)
    {
      const GameTableRow *row = rows->pdata[i];

      for (guint c = 0; c < row->cells->len; c++)
        if (game_table_marks_free_cell (row->cells->pdata[c]))
          return TRUE;
    }

  return FALSE;
}

/* Whether some column has an empty cell in one row that is not blank, and a filled one
 * in another. */
static gboolean
has_holes (GPtrArray *rows)
{
  g_autofree char *first_pattern = NULL;

  for (guint i = 0; i < rows->len; i++)
    {
      const GameTableRow *row = rows->pdata[i];
      g_autofree char *pattern = g_strnfill (row->cells->len, ' ');

      for (guint c = 0; c < row->cells->len; c++)
        if (*(const char *) row->cells->pdata[c] != '\0')
          pattern[c] = 'x';

      if (*g_strchomp (pattern) == '\0')
        continue;

      if (first_pattern == NULL)
        first_pattern = g_steal_pointer (&pattern);
      else if (!g_str_equal (pattern, first_pattern))
        return TRUE;
    }

  return FALSE;
}

static GPtrArray *
make_rows (GArray *pieces, const char *separators, gboolean keep_empty)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func (row_free);

  for (guint i = 0; i < pieces->len; i++)
    {
      const Piece *piece = &g_array_index (pieces, Piece, i);
      GameTableRow row = { piece->line, split_cells (piece->text, separators, keep_empty) };

      if (row.cells->len > 0)
        g_ptr_array_add (rows, g_memdup2 (&row, sizeof row));
      else
        g_ptr_array_unref (row.cells);
    }

  return rows;
}

/* An empty row under a title may be the board's or just space. A square board is the likelier. */
static gboolean
has_spacer_row (GArray *pieces, GPtrArray *rows)
{
  return game_str_consists_of (g_array_index (pieces, Piece, 0).text, " " DELIMITERS) &&
         rows->len == ((GameTableRow *) rows->pdata[0])->cells->len + 1;
}

GPtrArray *
game_table_split (const char *text)
{
  gboolean has_title = FALSE;
  g_autoptr (GArray) pieces = find_pieces (text, &has_title);
  const char *delimiter = find_delimiter (pieces);
  g_autoptr (GPtrArray) delimited = delimiter != NULL ? make_rows (pieces, delimiter, TRUE) : NULL;

  if (delimited != NULL && has_title && has_spacer_row (pieces, delimited))
    g_ptr_array_remove_index (delimited, 0);

  /* Where free cells are written out, empty rows and columns are only a spreadsheet's padding. */
  if (delimited != NULL && (!has_free_cell_marks (delimited) || has_holes (delimited)))
    return g_steal_pointer (&delimited);

  return make_rows (pieces, " " DELIMITERS, FALSE);
}
