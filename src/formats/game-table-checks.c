#include "game-table-private.h"

#include "game-error.h"
#include "game-position.h"
#include "game-strings.h"

#include <glib/gi18n.h>
#include <string.h>

/* The checks that keep a paste from being read as a board that its writer did not mean. */

#define LETTER "[a-z\\x80-\\xff]"
#define WORD "(?<!" IN_TOKEN ")(?!" WHOLE (FREE) ")" LETTER "{2}"
#define SCORE "^ *(?:score|moves):(?!.*[\\d.] +[\\d.])"

/* A number that looks like a tile, at a glance. */
#define VALUE "[0248]|16|32|64|128|256|512|1024|2048|4096|8192|\\d{5,}+"
#define TILE "(?:\\d\\.\\d++e\\+\\d++|1[km]|(?:" VALUE ")(?:\\.0+|[km])?)"

/* What may be a cell even amid other signs. Links, sizes, short codes, full stops and decimal
 * points are stepped over, and so are other numbers. */
#define STEP_OVER(pattern) "(?:" pattern ")(*SKIP)(*FAIL)"
#define NO_TRACE "://\\S*+|\\dx\\d|(?=\\d*+[a-z])[a-z\\d]{9,}+|" LETTER "\\.++|(?<=\\d)\\.(?=\\d)"
#define TRACE STEP_OVER (NO_TRACE) "|" WHOLE (FREE) "|\\.|" TILE "(?!\\d)|" STEP_OVER ("\\d++")

#define ONE_REPEATED_CHARACTER "^([^=*#~][\\x80-\\xbf]*+)\\1++$"
#define ONE_REPEATED_TOKEN "^ *+(\\S++)(?: ++\\1(?!\\S))*+ *+$"
#define DIGITS_AND_DOTS "^[. ]*+\\d[\\d. ]*+$"
#define UNLIKE_A_TITLE "^ *+[\t;,]|[?:!] *+\\d++ *+[" DELIMITERS "]"
#define LIST_AFTER_LIST "\\A[^[]*+\\[[^][]*+\\]\\s*+\\["
#define BLANK_LINE_BETWEEN_CELLS "[\\w.]\n\n++[ \\w.-]"
#define FRAME_BESIDE_FRAME "[-=][+=] {2,}[+=][-=]"

static gboolean
refuse (GError **error, const GameTableRow *row, const char *cause)
{
  return game_set_error (error, GAME_ERROR_INVALID_POSITION, row->line, "%s", cause);
}

/* Whether a line of text could be a row of a board this wide, with a slip in it or a note on it.
 * Less evidence is enough where a row may be missing. */
static gboolean
may_be_row (const char *line, guint width, gboolean may_be_missing)
{
  guint n_words = game_str_count (line, WORD);
  guint n_tiles = game_str_count (line, WHOLE (TILE "|\\."));
  guint n_traces = game_str_count (line, TRACE);
  g_autofree char *rest = g_strstrip (g_strdup (line));

  /* Free cells without spaces, as in "----". */
  if (may_be_missing && g_utf8_strlen (rest, -1) == width &&
      game_str_has (rest, ONE_REPEATED_CHARACTER))
    return TRUE;

  if (game_str_has (line, RULE "|" SCORE))
    return FALSE;

  /* Enough cells for a row, or more tiles than words. */
  if (n_traces >= (may_be_missing && width > 3 ? width - 1 : width) || n_tiles > n_words ||
      game_str_has (line, DIGITS_AND_DOTS))
    return TRUE;

  /* A row of empty cells, with a note beside it. */
  if (game_str_count (line, "\\| *+(?=\\|)") >= width ||
      (may_be_missing && game_str_count (line, "\\G *+[\t;,]") + 1 >= width))
    return TRUE;

  /* Enough fields for a row. But a spreadsheet also pads a title: "Game 2,,,". */
  if (game_str_count (line, "[" DELIMITERS "]") + 1 >= width)
    {
      gboolean is_filled = n_traces > 0 && n_traces + game_str_count (line, FIELD ("")) >= width;
      gboolean may_be_title =
          n_words > 0 && *rest != '|' && !(may_be_missing && game_str_has (line, UNLIKE_A_TITLE));

      if (game_str_has (line, FIELD (TILE "|" FREE)) || (is_filled && !may_be_title))
        return TRUE;
    }

  /* The length of a row, with someone's own mark for a free cell or with a few slips. */
  game_str_replace (&rest, WHOLE (CELL) "|[/\f" DELIMITERS "]", " ");
  return game_str_count (line, TOKEN) == width &&
         (game_str_has (rest, ONE_REPEATED_TOKEN) ||
          (n_words == n_tiles && game_str_has (line, WHOLE (CELL) "|(?<![a-z\\d])" TILE)));
}

gboolean
game_table_claim_lines (GameTable *self, char **lines, char *marks)
{
  guint n_rows = self->rows->len;
  guint width = self->width > 1 ? self->width : GAME_DEFAULT_SIDE;
  gboolean is_square = n_rows == width || n_rows <= 1;
  gboolean has_pipes = strchr (self->text, '|') != NULL;
  gboolean has_claimed = FALSE;

  for (guint i = 0, n_above = 0; lines[i] != NULL; i++)
    {
      gboolean is_frame = marks[i] == RULE_MARK && (has_pipes || n_rows + 1 != width);
      gboolean is_in_place;

      while (n_above < n_rows && game_table_get_row (self, n_above)->line <= i)
        n_above++;

      /* A remark stands above a board, below a square one, or between two boards. */
      is_in_place =
          n_above == 0 || (is_square ? n_above == n_rows : MIN (n_above, n_rows - n_above) > 1);
      if (marks[i] != '\0' &&
          (may_be_row (lines[i], width, (!is_square || n_above > 0) && !is_frame) ||
           (!is_in_place && !game_str_has (lines[i], RULE "|" SCORE))))
        {
          marks[i] = '\0';
          has_claimed = TRUE;
        }
      else if (marks[i] == END_MARK && n_above == 0 &&
               (n_rows == 0 ? game_str_has (lines[i], "\\d")
                            : game_str_count (lines[i], TOKEN "|" FIELD ("")) >= width))
        self->skipped_line = i + 1;
    }

  return has_claimed;
}

/* Returns the first row of a second board, or NULL. A gap that is wider than the others may be a
 * stray blank line, so it parts two boards only if the rows on its sides look like boards. */
static const GameTableRow *
find_second_board (GameTable *self, gboolean may_be_flat)
{
  guint n_rows = self->rows->len;
  guint width = self->width;
  guint least_gap = G_MAXUINT;

  for (guint i = 1; i < n_rows; i++)
    least_gap = MIN (least_gap, game_table_get_row (self, i)->gap);

  for (guint i = 1; i < n_rows; i++)
    {
      const GameTableRow *row = game_table_get_row (self, i);
      guint fewer = MIN (i, n_rows - i);
      gboolean is_wide = row->gap > least_gap;
      gboolean has_square = (i == row[-1].n_cells || n_rows - i == row->n_cells) &&
                            fewer >= MIN (MIN (row[-1].n_cells, row->n_cells), 3);
      gboolean are_equal = n_rows % i == 0 && n_rows != width &&
                           (i >= 3 || (fewer > 1 && row[1].gap == 0)) &&
                           game_table_get_row (self, n_rows - 1)->n_cells > 1;
      gboolean is_end = row->n_ends > row[-1].n_ends ||
                        (is_wide && (has_square || are_equal || row->n_rules > row[-1].n_rules));
      gboolean are_flat = may_be_flat && n_rows <= 3 && (width == 9 || width == 16);
      gboolean are_stacked =
          width > 2 && i == width + 1 && fewer == width && game_table_row_is_blank (row - 1);

      if ((is_end && fewer > 1) || are_flat || are_stacked)
        return row;

      if (is_wide && least_gap > 0 && row->n_rules == row[-1].n_rules)
        self->skipped_line = row->line - 1;
    }

  return NULL;
}

/* Lays the lines over each other. If they then fill more columns than a row has cells, spaces stand
 * for free cells. The first line may have lost its indentation on the way. */
static gboolean
has_unwritten_cells (const char *body, guint width)
{
  g_autoptr (GString) overlay = g_string_new (NULL);
  const char *byte = body + strspn (body, "\f\v\n");

  byte += *byte != ' ' ? strcspn (byte, "\n") : 0;
  for (gsize column = 0; *byte != '\0'; column = *byte++ == '\n' ? 0 : column + 1)
    if (column == overlay->len || g_ascii_isgraph (*byte))
      g_string_overwrite_len (overlay, column, g_ascii_isgraph (*byte) ? "x" : " ", 1);

  return game_str_count (overlay->str, "x+") > width;
}

static gboolean
has_boards_side_by_side (const GameTable *self, const char *body)
{
  guint n_rows = self->rows->len;
  gboolean has_one_wide_gap_a_row =
      game_str_count (body, "[\\w.] {3,}+\\S") == n_rows && !game_str_has (body, "\\||\\S  \\S");
  gboolean has_empty_column = game_str_count (body, "[\\w.][\t;,]{2}[\\w.]") == n_rows &&
                              game_str_count (body, TOKEN) == self->width * n_rows;

  return n_rows > 2 && self->width / 2 == n_rows &&
         (has_one_wide_gap_a_row || has_empty_column ||
          game_str_has (self->text, FRAME_BESIDE_FRAME));
}

/* Whether the only dashes are a bullet before each row, or lines around a square board. */
static gboolean
has_stray_dashes (const GameTable *self, const char *body)
{
  guint n_rows = self->rows->len;
  guint n_dashes = game_str_count (body, "-");
  guint n_lines = game_str_count (body, "^[ \t;,]*+-[- \t;,]*+$");
  gboolean has_other_marks = game_str_has (body, WHOLE ("[0._]"));

  if (n_dashes == n_rows && game_str_count (body, "^ *+- ") == n_rows)
    return has_other_marks || self->width == n_rows + 1;

  return has_other_marks && n_lines > 0 && n_dashes == n_lines * self->width &&
         n_rows - n_lines == self->width;
}

gboolean
game_table_check (GameTable *self, const char *raw, const char *body, GError **error)
{
  guint n_rows = self->rows->len;
  const GameTableRow *first;
  const GameTableRow *second;

  if (n_rows < 2)
    return TRUE;

  first = game_table_get_row (self, 0);
  second = find_second_board (
      self, game_str_has (raw, LIST_AFTER_LIST) ||
                (strchr (body, '/') == NULL && game_str_has (body, BLANK_LINE_BETWEEN_CELLS)));
  if (second != NULL || has_boards_side_by_side (self, body))
    return refuse (error, second != NULL ? second : first,
                   _ ("A second board starts here; give one board at a time"));

  if (has_stray_dashes (self, body))
    return refuse (error, first,
                   _ ("The dashes may be decoration or free cells; remove them, or write dots"));

  if ((n_rows != self->width || n_rows == 2) &&
      !game_str_has (body, WHOLE (FREE) "|[/" DELIMITERS "]") &&
      has_unwritten_cells (body, self->width))
    return refuse (error, first, _ ("Free cells seem to be left blank; write a dot or 0 for each"));

  return TRUE;
}
