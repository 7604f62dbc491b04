#pragma once

#include <glib.h>

typedef struct
{
  guint line;       /* in the text, from 1; or 0 if the text has no other line */
  GPtrArray *cells; /* of strings, "" for a spreadsheet's empty cell */
} GameTableRow;

/* Splits text as people really have it into an array of GameTableRow, without judging the cells.
 *
 * Rows end at a line end, a "/" or a closing bracket. Cells are split by spaces, or by tabs, commas
 * or semicolons. Blank lines, titles above the rows, code fences and the console's "Score:" and
 * "Moves:" lines are left out. `text` may hold any bytes.
 */
GPtrArray *game_table_split (const char *text);

/* Whether a cell is "." or "0". */
gboolean game_table_marks_free_cell (const char *cell);
