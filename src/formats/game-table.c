#include "game-table-private.h"

#include "game-strings.h"

#include <string.h>

#define NOT_A_CELL "(?<!" IN_TOKEN ")(?!" WHOLE (CELL) ")" TOKEN
#define DECIMALS "(?:0++|\\d++e\\+\\d++)"

/* No tile ends in 128, 256 or 512, so those groups are cells of their own. */
#define GROUPED_NUMBER "\\b[1-9]\\d{0,2}(?:[,. \"](?!128|256|512)\\d{3}){1,5}\\b"

/* Quotation marks, the ">" of a quoted message, and the "board =" or "array(" before a list. */
#define DECORATION "\"|^>[> ]*|^[a-z][a-z_. ]*+[=:(][a-z_. (]*+(?=\\[)"

/* A middle dot beside a word is a title's punctuation, not a free cell. */
#define DOT_IN_TITLE "(?<=[a-z]{2}) ·(?= (?!·))|(?<!·) ·(?= [a-z]{2})"

#define LIST_OF_LINES "(?<=[[{])[^][{}\n]*+\n[^][{}]*+(?=[]}])"
#define UNFRAMED_LINE "^(?![ \t]*+(?:\\|.*\\||[\f\v]|)[ \t]*+$)"
#define TWO_UNEQUAL_LINES "^(.++)\n++(?!\\1$)."

/* Returns the plain character that stands for this one, or 0 for an invisible one. */
static gunichar
simplify_character (gunichar character)
{
  if (g_utf8_strchr ("│┃║┆┊╎¦｜", -1, character) != NULL)
    return '|';
  if (character >= 0x2500 && character <= 0x257f) /* the rest of Unicode's box drawing */
    return '=';
  if (g_utf8_strchr ("·∙⋅・", -1, character) != NULL)
    return '.';
  if (g_utf8_strchr ("–—−", -1, character) != NULL)
    return '-';
  if (g_utf8_strchr ("'`‘’“”", -1, character) != NULL)
    return '"';
  if (g_unichar_isdigit (character))
    return '0' + (gunichar) g_unichar_digit_value (character);
  if (g_unichar_isspace (character) && character != '\t')
    return g_utf8_strchr ("\n\r\u2028\u2029", -1, character) != NULL ? '\n' : ' ';

  return g_unichar_type (character) == G_UNICODE_FORMAT ? 0 : character;
}

/* "1,024" is one cell wherever it stands, since no power of two splits into a list of tiles. It
 * keeps its width, so that columns stay aligned. */
static gboolean
join_thousands (const GMatchInfo *match, GString *result, gpointer unused)
{
  g_autofree char *number = g_match_info_fetch (match, 0);
  g_autofree char *digits = g_strdup (number);
  guint64 value;

  game_str_replace (&digits, "\\D", "");
  value = g_ascii_strtoull (digits, NULL, 10);
  g_string_append_printf (result, "%*s", (int) strlen (number),
                          (value & (value - 1)) == 0 ? digits : number);

  return FALSE;
}

/* A list over several lines is one row, unless the lines are rows of equal length. The line ends
 * move behind the list, so that the later lines keep their numbers. */
static gboolean
join_list (const GMatchInfo *match, GString *result, gpointer unused)
{
  g_autofree char *list = g_match_info_fetch (match, 0);
  g_autofree char *line_ends = g_strnfill (game_str_count (list, "\n"), '\n');
  const char *start = list + strspn (list, " \t\n");
  g_autofree char *first_line = g_strndup (start, strcspn (start, "\n"));
  guint width = game_str_count (first_line, TOKEN);
  guint n_lines = game_str_count (list, "^[ \t]*+\\S");

  if (width > 1 && game_str_count (list, TOKEN) == width * n_lines)
    {
      game_str_replace (&list, ",(?= *\n)", "");
      g_string_append (result, list);
      return FALSE;
    }

  /* Commas keep a list with words in it from passing for a title. */
  game_str_replace (&list, ",(?=\\s*+\\z)|\n", game_str_has (list, NOT_A_CELL) ? "," : " ");
  g_string_append_printf (result, "%s%s", list, line_ends);

  return FALSE;
}

/* Reduces the many ways to write a board to cells, delimiters, "/" and line ends. */
static char *
simplify (const char *raw)
{
  g_autofree char *valid = g_utf8_make_valid (raw, -1);
  GString *plain = g_string_new (NULL);
  char *text;

  game_str_replace (&valid, DOT_IN_TITLE, "");

  for (const char *next = valid; *next != '\0'; next = g_utf8_next_char (next))
    {
      gunichar character = simplify_character (g_utf8_get_char (next));

      if (character != 0 && !g_str_has_prefix (next, "\r\n"))
        g_string_append_unichar (plain, character);
    }

  text = g_string_free (plain, FALSE);
  game_str_replace_eval (&text, GROUPED_NUMBER, join_thousands);
  game_str_replace (&text, "(\"\\d+),(" DECIMALS ")\"", "\\1.\\2 ");
  game_str_replace (&text, DECORATION, " ");
  game_str_replace_eval (&text, LIST_OF_LINES, join_list);

  /* A closing bracket ends a row, and a second one ends the board. */
  game_str_replace (&text, "([])}][\\s,;]*+)(?=[])}])", "\\1\f");
  game_str_replace (&text, "[])}][ \t;,]*", "/");
  g_strdelimit (text, "[({", ' ');

  return text;
}

/* Markdown allows "|-|-|" below its header, where it could also be a row of free cells. */
static gboolean
is_markdown_rule (const char *line, const char *text)
{
  return game_str_has (line, "^[ |]*+-[- |]*+$") &&
         game_str_count (line, "-") == game_str_count (text, WHOLE ("-")) &&
         (game_str_has (line, "^\\|-\\|") || game_str_has (text, "\\| *+\\||" WHOLE ("[0._]")));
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
  game_str_replace (&shape, found != NULL ? "[ \f\v\t]" : "[ \f\v]", "");
  g_strdelimit (shape, "/", '\n');

  if (strstr (shape, "xx") == NULL && strchr (shape, delimiter) != NULL &&
      game_str_consists_of (shape, (char[]){ 'x', '\n', delimiter, '\0' }))
    {
      /* Where free cells are written out, wholly empty rows and columns are only padding. */
      game_str_replace (&shape, "(?<![^x\n])[^x\n]++$", "");
      if (!game_str_has (body, WHOLE (FREE)) || game_str_has (shape, TWO_UNEQUAL_LINES))
        return delimiter;

      g_strdelimit (body, "|", ' ');
    }
  else if (game_str_count (shape, "x.*") == 1) /* one line that mixes separators: "2 4; 0 8" */
    g_strdelimit (body, strpbrk (shape, "|;") != NULL ? "|;" : ",\t", '/');
  else if (game_str_has (body, NOT_A_CELL)) /* so that the refusal names the word, not the frame */
    g_strdelimit (body, "|", ' ');

  return ' ';
}

gboolean
game_table_row_is_blank (const GameTableRow *row)
{
  g_autofree char *cells = g_strjoinv ("", row->cells);

  return *cells == '\0';
}

static void
add_row (GameTable *self, GameTableRow row, char **text, char delimiter)
{
  if (delimiter == ' ')
    game_str_replace (text, "[ \t;,]+", " ");

  row.cells =
      g_strsplit (delimiter == '\t' ? *text : g_strstrip (*text), (char[]){ delimiter, 0 }, -1);
  for (row.n_cells = 0; row.cells[row.n_cells] != NULL; row.n_cells++)
    g_strstrip (row.cells[row.n_cells]);

  if (self->rows->len > 0)
    {
      const GameTableRow *previous = game_table_get_row (self, self->rows->len - 1);

      row.gap = 2 * (row.line - previous->line) - (row.n_rules - previous->n_rules);
    }

  if (row.n_cells > 0)
    g_array_append_val (self->rows, row);
  else
    g_strfreev (row.cells);
}

/* Takes the rows from the lines that have no mark. Returns those lines, without a frame. */
static char *
read_rows (GameTable *self, char **lines, const char *marks)
{
  GString *joined = g_string_new (NULL);
  g_auto (GStrv) body_lines = NULL;
  GameTableRow row = { 0 };
  gboolean has_cell = FALSE;
  char delimiter;
  char *body;

  for (guint i = 0; lines[i] != NULL; i++)
    g_string_append_printf (joined, "%s\n", marks[i] ? (char[]){ marks[i], 0 } : lines[i]);

  body = g_string_free (joined, FALSE);
  if (!game_str_has (body, UNFRAMED_LINE))
    game_str_replace (&body, "^[ \t]*+\\||\\|[ \t]*+$", " ");

  /* Beside another delimiter, commas such as that of "2,0" are decimal ones. */
  if (strpbrk (body, "|\t;") != NULL &&
      game_str_count (body, ",") == game_str_count (body, FIELD ("\\d++," DECIMALS)))
    g_strdelimit (body, ",", '.');

  delimiter = find_delimiter (body);
  body_lines = g_strsplit (body, "\n", -1);
  g_array_set_size (self->rows, 0);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_auto (GStrv) pieces = g_strsplit (body_lines[i], "/", -1);

      /* Empty rows above a title are not part of the board. */
      has_cell = has_cell || game_str_has (body_lines[i], TOKEN);
      if (!has_cell && marks[i] == END_MARK)
        g_array_set_size (self->rows, 0);

      row.line = lines[1] != NULL ? i + 1 : 0;
      for (char **piece = pieces; *piece != NULL; piece++)
        if (**piece == RULE_MARK)
          row.n_rules++;
        else if (strchr (*piece, END_MARK) != NULL)
          row.n_ends++;
        else if (!game_str_consists_of (*piece, " "))
          add_row (self, row, piece, delimiter);
    }

  self->width = 0;
  for (guint i = 0; i < self->rows->len; i++)
    self->width = MAX (self->width, game_table_get_row (self, i)->n_cells);

  return body;
}

static void
clear_row (gpointer row)
{
  g_strfreev (((GameTableRow *) row)->cells);
}

gboolean
game_table_split (GameTable *self, const char *raw, GError **error)
{
  char *text = simplify (raw);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autofree char *marks = g_malloc0 (g_strv_length (lines) + 1);
  g_autofree char *body = NULL;
  const GameTableRow *first;

  *self = (GameTable){ text, g_array_new (FALSE, FALSE, sizeof (GameTableRow)) };
  g_array_set_clear_func (self->rows, clear_row);

  for (guint i = 0, n_piped = 0; lines[i] != NULL; i++)
    {
      if (strchr (lines[i], '|') != NULL && ++n_piped == 2 && is_markdown_rule (lines[i], text))
        game_str_replace (&lines[i], "-", "---");
      if (game_str_has (lines[i], NOT_A_CELL))
        marks[i] = game_str_has (lines[i], RULE) ? RULE_MARK : END_MARK;
    }

  body = read_rows (self, lines, marks);
  if (game_table_claim_lines (self, lines, marks))
    {
      g_free (read_rows (self, lines, marks));
      return TRUE;
    }

  /* An empty row below a title, or as Markdown's header, is left out if that makes a square. */
  first = self->rows->len > 2 ? game_table_get_row (self, 0) : NULL;
  if (first != NULL && game_table_row_is_blank (first) && self->rows->len == self->width + 1 &&
      first[1].n_cells == self->width && (first->n_ends > 0 || first[1].gap == first[2].gap + 1))
    g_array_remove_index (self->rows, 0);

  return game_table_check (self, raw, body, error);
}

void
game_table_clear (GameTable *self)
{
  g_clear_pointer (&self->text, g_free);
  g_clear_pointer (&self->rows, g_array_unref);
}
