#include "game-table.h"

#include "game-plain-text.h"
#include "game-position.h"
#include "game-strings.h"

#include <string.h>

/* The words of the grammar, as patterns for game-strings.h. */
#define DELIMITERS "|\t;,"
#define IN_TOKEN "[^ /\n" GAME_END_OF_BOARD DELIMITERS "]"
#define TOKEN IN_TOKEN "++"
#define FREE "-++|_++|\\.++|null|none|0++(?:\\.0*+)?(?:e\\+?0+)?"
#define CELL FREE "|\\d++(?:\\.\\d*+)?(?:e\\+?\\d+)?[kmgtp]?"
#define RULE "^(?=.*(?:[-=_.]{3}|[|+:][-=_]{2}|:-|-:|\\+-))[-=_+|:.*#/\\\\ \t]*+$"
#define SCORE "^ *(?:score|moves):(?!.*[\\d.] +[\\d.])"

/* These match only a whole token, and only all that stands between two delimiters. */
#define WHOLE(pattern) "(?<!" IN_TOKEN ")(?:" pattern ")(?!" IN_TOKEN ")"
#define FIELD(pattern) "(?<![^\n" DELIMITERS "]) *+(?:" pattern ") *+(?![^\n" DELIMITERS "])"

#define NOT_A_CELL "(?<!" IN_TOKEN ")(?!" WHOLE (CELL) ")" TOKEN
#define WORD "(?<!" IN_TOKEN ")(?!" WHOLE (FREE) ")[a-z\\x80-\\xff]{2}"
#define TILE "(?:[248]|16|32|64|128|256|512|1024|2048|4096|8192|\\d{5,8}|1(?=[km]))(?:\\.0+|[km])?"

/* A tile or a free cell, also one with a sign stuck to it, as in "**2**". */
#define TRACE                                                                                      \
  WHOLE (FREE "|[^a-z\\d\\s" DELIMITERS "]*+(?:" TILE                                              \
              "|0|\\d\\.\\d++e\\+\\d++)[^a-z\\d\\s" DELIMITERS "]*+")

typedef enum
{
  LINE_ROW, /* or a blank line */
  LINE_RULE,
  LINE_MARKDOWN_RULE,
  LINE_REMARK,
} LineKind;

gboolean
game_table_cell_is_free (const char *cell)
{
  return game_str_has (cell, "^(?:" FREE "|)$");
}

gboolean
game_table_row_is_blank (const GameTableRow *row)
{
  g_autofree char *cells = g_strjoinv ("", row->cells);

  return *cells == '\0';
}

/* Whether the line's first mark also stands for a free cell in the rows that have tiles. */
static gboolean
is_mark_in_use (const char *line, const char *with_tiles)
{
  const char *start = line + strcspn (line, "-_");
  g_autofree char *mark = g_strndup (start, strspn (start, "-_"));
  g_auto (GStrv) cells = g_strsplit_set (with_tiles, " /\n" DELIMITERS, -1);

  return g_strv_contains ((const char *const *) cells, mark);
}

/* A line such as "--- ---" fits the grammar both as a row and as a rule. It is a row, unless it is
 * a single stroke, or a line of a frame or of Markdown in a mark that no free cell has. */
static LineKind
classify (const char *line, const char *with_tiles, gboolean has_pipes, gboolean is_below_header)
{
  gboolean has_only_cells = !game_str_has (line, NOT_A_CELL);
  gboolean may_be_markdown = is_below_header && game_str_has (line, "^[-:| ]*-[-:| ]*+$");
  gboolean is_framed = strchr (line, '|') != NULL;

  if ((!may_be_markdown && !game_str_has (line, RULE)) ||
      (is_framed && strchr (line, ':') == NULL && game_str_count (line, TOKEN) > 1 &&
       is_mark_in_use (line, with_tiles)))
    return has_only_cells ? LINE_ROW : LINE_REMARK;
  if (may_be_markdown)
    return LINE_MARKDOWN_RULE;
  if (!has_only_cells || game_str_count (line, TOKEN) == 1)
    return LINE_RULE;

  return has_pipes && !(is_framed && game_str_has (line, "\\S \\S|\\.")) ? LINE_RULE : LINE_ROW;
}

/* Returns the delimiter if an empty field is a free cell, and otherwise a space. */
static char
find_delimiter (char *body)
{
  g_autofree char *shape = g_strdup (body);
  const char *found = strpbrk (body, "|;,");
  char delimiter = *(found != NULL ? found : "\t");

  /* The shape has an x for each cell, and no padding: "x,,x". */
  game_str_replace (&shape, TOKEN, "x");
  game_str_replace (&shape, found != NULL ? "[ \f\t]" : "[ \f]", "");
  g_strdelimit (shape, "/", '\n');

  if (strstr (shape, "xx") == NULL && strchr (shape, delimiter) != NULL &&
      game_str_consists_of (shape, (char[]){ 'x', '\n', delimiter, '\0' }))
    {
      /* Where every row writes its free cells out, empty rows and columns are only padding. */
      game_str_replace (&shape, "(?<![^x\n])[^x\n]++$", "");
      if (!game_str_has (body, WHOLE (FREE)) || game_str_has (shape, "^(.++)\n++(?!\\1$)."))
        return delimiter;

      g_strdelimit (body, "|", ' ');
    }
  else if (game_str_count (shape, "x.*") == 1) /* one line that mixes separators: "2 4; 0 8" */
    g_strdelimit (body, strpbrk (shape, "|;") != NULL ? "|;" : ",\t", '/');
  else if (game_str_has (body, NOT_A_CELL)) /* so that the refusal names the word, not the frame */
    g_strdelimit (body, "|", ' ');

  return ' ';
}

/* Returns the lines that are rows, without their frame. Every other line is left blank. */
static char *
extract_body (char **lines, const LineKind *kinds)
{
  GString *joined = g_string_new (NULL);
  char *body;

  for (guint i = 0; lines[i] != NULL; i++)
    g_string_append_printf (joined, "%s\n", kinds[i] == LINE_ROW ? lines[i] : "");

  body = g_string_free (joined, FALSE);
  if (!game_str_has (body, "^(?![ \t]*+(?:\\|.*\\||)[ \t]*+$)"))
    game_str_replace (&body, "^[ \t]*+\\||\\|[ \t]*+$", " ");

  /* Beside another delimiter, commas such as that of "2,0" are decimal ones. */
  if (strpbrk (body, "|\t;") != NULL &&
      game_str_count (body, ",") == game_str_count (body, FIELD ("\\d++," GAME_DECIMALS)))
    g_strdelimit (body, ",", '.');

  return body;
}

/* Adds `row` with the cells of the text, if there are any, and readies it for the next row. */
static void
add_row (GameTable *self, GameTableRow *row, char **text, char delimiter)
{
  if (delimiter == ' ')
    game_str_replace (text, "[ \t;,]+", " ");
  if (game_str_consists_of (*text, delimiter == '\t' ? " " : " \t"))
    return;

  row->cells =
      g_strsplit (delimiter == '\t' ? *text : g_strstrip (*text), (char[]){ delimiter, 0 }, -1);
  for (row->n_cells = 0; row->cells[row->n_cells] != NULL; row->n_cells++)
    g_strstrip (row->cells[row->n_cells]);

  self->width = MAX (self->width, row->n_cells);
  g_array_append_val (self->rows, *row);
  *row = (GameTableRow){ .line = row->line };
}

static void
read_rows (GameTable *self, char **lines, const LineKind *kinds)
{
  char *body = extract_body (lines, kinds);
  char delimiter = find_delimiter (body);
  g_auto (GStrv) body_lines = g_strsplit (body, "\n", -1);
  GameTableRow row = { 0 };
  gboolean has_cell = FALSE;

  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_auto (GStrv) pieces = g_strsplit (body_lines[i], "/", -1);

      /* Empty rows above a title are not part of the board. */
      if (i == 0 || (!has_cell && kinds[i] == LINE_REMARK))
        self->width = g_array_set_size (self->rows, 0)->len;

      has_cell = has_cell || game_str_has (body_lines[i], TOKEN);
      row.line = lines[1] != NULL ? i + 1 : 0;
      row.n_rules += kinds[i] == LINE_RULE || kinds[i] == LINE_MARKDOWN_RULE;
      row.is_cut_off = row.is_cut_off || kinds[i] == LINE_REMARK;

      for (char **piece = pieces; *piece != NULL; piece++)
        if (strstr (*piece, GAME_END_OF_BOARD) != NULL)
          row.is_cut_off = TRUE;
        else
          add_row (self, &row, piece, delimiter);
    }

  g_free (self->body);
  self->body = body;
}

/* Whether the line is one sign for each cell of a row, without spaces. */
static gboolean
is_run_of_marks (const char *line, guint width)
{
  g_autofree char *run = game_str_trim (line);

  return g_utf8_strlen (run, -1) == width && game_str_has (run, "^([^=*#~][\\x80-\\xbf]*+)\\1++$");
}

/* Whether a line could be a row of this width, with a slip in it or a note on it. */
static gboolean
may_be_row (const char *line, guint width)
{
  g_autofree char *rest = g_strdup (line);
  guint n_traces = game_str_count (line, TRACE);

  /* It has more cells than words, or nearly enough for a row. */
  if (game_str_count (line, WHOLE (TILE "|" FREE)) > game_str_count (line, WORD) ||
      n_traces >= MAX (width - 1, MIN (width, 3)))
    return TRUE;

  /* In a table, only a title in the first field or a header without cells is no row. */
  if (game_str_count (line, "[" DELIMITERS "]") + 1 >= width &&
      (game_str_has (line, FIELD (TILE "|" FREE) "|[?:!] *+\\d++ *+[" DELIMITERS "]") ||
       (n_traces > 0 &&
        game_str_count (line, FIELD (" *+[^" DELIMITERS "\n ][^" DELIMITERS "\n]*+")) > 1) ||
       game_str_count (line, "\\G *+[" DELIMITERS "]") + 1 >= MAX (width, 3)))
    return TRUE;

  /* It is as long as a row, and all that is not a cell is one mark, as in "2 x x 4". */
  game_str_replace (&rest, WHOLE (CELL) "|[/\f" DELIMITERS "]", " ");
  return game_str_count (line, TOKEN) == width &&
         game_str_has (rest, "^ *+(\\S++)(?: ++\\1(?!\\S))*+ *+$");
}

/* Makes rows of the remarks that could be rows or that stand inside the board. The caller then
 * refuses the cell that is no tile. Returns whether there were any. */
static gboolean
claim_remarks (GameTable *self, char **lines, LineKind *kinds)
{
  guint n_rows = self->rows->len;
  guint width = self->width > 1 ? self->width : GAME_DEFAULT_SIDE;
  gboolean is_square = n_rows == width || n_rows <= 1;
  gboolean has_claimed = FALSE;

  for (guint i = 0, n_above = 0; lines[i] != NULL; i++)
    {
      gboolean is_inside;

      while (n_above < n_rows && game_table_get_row (self, n_above)->line <= i)
        n_above++;

      /* A remark stands above a board, below a square one, or between two boards. */
      is_inside =
          n_above > 0 && (is_square ? n_above < n_rows : MIN (n_above, n_rows - n_above) <= 1);
      if (kinds[i] == LINE_RULE && !self->has_pipes && game_str_count (lines[i], TOKEN) == width)
        kinds[i] = LINE_REMARK;
      if (kinds[i] != LINE_REMARK || game_str_has (lines[i], SCORE))
        continue;

      if (is_inside || may_be_row (lines[i], width) ||
          (!is_square && is_run_of_marks (lines[i], width)))
        {
          kinds[i] = LINE_ROW;
          has_claimed = TRUE;
        }
      else if (n_rows == 0 ? game_str_has (lines[i], "\\d")
                           : game_str_count (lines[i], TOKEN) >= width)
        self->skipped_line = i + 1;
    }

  return has_claimed;
}

/* Returns a rule that has a mark for each cell, such as "----", if the board may lack that row. */
static guint
find_doubtful_rule (const GameTable *self, char **lines, const LineKind *kinds)
{
  gboolean has_pipes = self->has_pipes;
  guint n_found = 0;
  guint line = 0;

  for (guint i = 0; lines[i] != NULL; i++)
    if (kinds[i] == LINE_RULE &&
        (has_pipes ? game_str_count (lines[i], "\\|[-_]++(?=\\|)") == self->width
                   : is_run_of_marks (lines[i], self->width)))
      {
        n_found++;
        line = i + 1;
      }

  return (has_pipes ? self->rows->len + n_found == self->width : self->rows->len != self->width)
             ? line
             : 0;
}

static void
clear_row (gpointer row)
{
  g_strfreev (((GameTableRow *) row)->cells);
}

void
game_table_init (GameTable *self, const char *raw)
{
  char *text = game_plain_text_new (raw);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autofree LineKind *kinds = g_new (LineKind, g_strv_length (lines) + 1);
  g_autofree char *with_tiles = g_strdup (text);
  const GameTableRow *first;

  *self = (GameTable){ text, NULL, g_array_new (FALSE, FALSE, sizeof (GameTableRow)),
                       .has_pipes = strchr (text, '|') != NULL };
  g_array_set_clear_func (self->rows, clear_row);
  game_str_replace (&with_tiles, "^[^1-9\n]*+$|^.*?" NOT_A_CELL ".*+", "");

  for (guint i = 0, n_piped = 0; lines[i] != NULL; i++)
    kinds[i] = classify (lines[i], with_tiles, self->has_pipes,
                         strchr (lines[i], '|') != NULL && ++n_piped == 2);

  read_rows (self, lines, kinds);
  if (claim_remarks (self, lines, kinds))
    {
      read_rows (self, lines, kinds);
      self->has_word = TRUE;
      return;
    }

  self->doubtful_rule = find_doubtful_rule (self, lines, kinds);

  /* An empty row below a title, or as Markdown's header, is left out if that makes a square. */
  first = self->rows->len > 2 ? game_table_get_row (self, 0) : NULL;
  if (first != NULL && game_table_row_is_blank (first) && self->rows->len == self->width + 1 &&
      first[1].n_cells == self->width && (first->is_cut_off || first[1].n_rules > first[2].n_rules))
    g_array_remove_index (self->rows, 0);
}

void
game_table_clear (GameTable *self)
{
  g_clear_pointer (&self->text, g_free);
  g_clear_pointer (&self->body, g_free);
  g_clear_pointer (&self->rows, g_array_unref);
}
