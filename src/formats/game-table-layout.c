#include "game-table-layout.h"

#include "game-error.h"
#include "game-strings.h"

#include <glib/gi18n.h>
#include <string.h>

static guint
get_gap (const GameTableRow *row)
{
  return row->line - row[-1].line;
}

/* The rows of a board are evenly spaced. Returns the first row after a break that leaves two rows
 * or more on each side, or NULL. Only a square board may have a stray blank line there. */
static const GameTableRow *
find_second_board (const GameTable *table)
{
  const GameTableRow *rows = game_table_get_row (table, 0);
  guint n_rows = table->rows->len;
  guint width = table->width;
  guint least_gap = G_MAXUINT;
  guint least_rules = G_MAXUINT;

  for (guint i = 1; i < n_rows; i++)
    {
      least_gap = MIN (least_gap, get_gap (&rows[i]));
      least_rules = MIN (least_rules, rows[i].n_rules);
    }

  for (guint i = 2; i + 2 <= n_rows; i++)
    if (rows[i].is_cut_off || rows[i].n_rules > least_rules ||
        (get_gap (&rows[i]) > least_gap && (n_rows != width || rows->n_cells != width)))
      return &rows[i];

  /* A spreadsheet parts two square boards by an empty row. */
  if (width > 2 && n_rows == 2 * width + 1 && game_table_row_is_blank (&rows[width]))
    return &rows[width + 1];

  /* Each of a few lists with 9 or 16 cells may be a whole board. */
  if (n_rows <= 3 && (width == 9 || width == 16) &&
      (game_str_has (table->body, "\\A[^\f]*/\\s*+\\z") ||
       game_str_has (table->body, "\\S\n\n++ *+\\S")))
    return &rows[1];

  return NULL;
}

/* Whether two square boards stand beside each other, with one wide gap in each line. */
static gboolean
has_boards_side_by_side (const GameTable *table)
{
  guint n_rows = table->rows->len;
  const char *body = table->body;

  return n_rows > 2 && table->width / 2 == n_rows &&
         (game_str_count (body, "^(?:[\\w.]++ ?)++ {2,}+(?:[\\w.]++ ?)++$") == n_rows ||
          game_str_count (body, "^(?:[\\w.]++[\t;,])++[\t;,](?:[\\w.]++[\t;,]?)++$") == n_rows ||
          game_str_has (table->text, "[-=][+=] {2,}[+=][-=]"));
}

/* Whether the only dashes are a bullet before each row, or lines around a square board. */
static gboolean
has_stray_dashes (const GameTable *table)
{
  guint n_rows = table->rows->len;
  guint n_dashes = game_str_count (table->body, "-++");
  guint n_lines = game_str_count (table->body, "^[ \t;,]*+-[- \t;,]*+$");
  gboolean has_other_marks = game_str_has (table->body, "(?<![\\w.])[0._]");

  if (n_dashes == n_rows && game_str_count (table->body, "^ *+- ") == n_rows)
    return has_other_marks || table->width == n_rows + 1;

  return (has_other_marks || (!table->has_pipes && game_str_has (table->body, "^ *+--++ +-"))) &&
         n_lines > 0 && n_dashes == n_lines * table->width && n_rows - n_lines == table->width;
}

/* Lays the lines of a full board over each other. If they then fill more columns than a row has
 * cells, spaces stand for free cells. The first line may have lost its indentation on the way. */
static gboolean
has_unwritten_cells (const GameTable *table)
{
  g_autoptr (GString) overlay = g_string_new (NULL);
  const char *byte = table->body + strspn (table->body, "\n");

  if ((table->rows->len == table->width && table->width > 2) ||
      game_str_has (table->body, "(?<![\\w.])[-0._n]|[/|\t;,]"))
    return FALSE;

  byte += *byte != ' ' ? strcspn (byte, "\n") : 0;
  for (gsize column = 0; *byte != '\0'; column = *byte++ == '\n' ? 0 : column + 1)
    if (column == overlay->len || g_ascii_isgraph (*byte))
      g_string_overwrite_len (overlay, column, g_ascii_isgraph (*byte) ? "x" : " ", 1);

  return game_str_count (overlay->str, "x+") > table->width;
}

gboolean
game_table_check_layout (const GameTable *table, GError **error)
{
  const GameTableRow *second;
  const char *cause = NULL;
  guint line;

  /* To name a word among the cells explains more than any of these. */
  if (table->rows->len < 2 || table->has_word)
    return TRUE;

  second = find_second_board (table);
  line = second != NULL ? second->line : game_table_get_row (table, 0)->line;

  if (second != NULL || has_boards_side_by_side (table))
    cause = _ ("A second board starts here; give one board at a time");
  else if (table->doubtful_rule > 0 || has_stray_dashes (table))
    {
      line = table->doubtful_rule > 0 ? table->doubtful_rule : line;
      cause = _ ("These marks may be decoration or free cells; remove them, or write a dot and a "
                 "space for each cell");
    }
  else if (has_unwritten_cells (table))
    cause = _ ("Free cells seem to be left blank; write a dot or 0 for each");

  return cause == NULL || game_set_error (error, GAME_ERROR_INVALID_POSITION, line, "%s", cause);
}
