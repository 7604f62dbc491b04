#pragma once

#include <glib.h>

/* Finds the rows and cells of a board in pasted text, by the grammar in data/formats.md. Whether
 * the cells are tiles is for the caller to judge. */

typedef struct
{
  guint line; /* in the text, from 1; or 0 if the text has no other line */
  guint n_cells;
  GStrv cells;   /* "" for a spreadsheet's empty cell */
  guint gap;     /* from the previous row: 2 for each line end, less 1 for each rule */
  guint n_rules; /* how many of a frame's horizontal lines stand above the row */
  guint n_ends;  /* and how many remarks and ends of outer lists */
} GameTableRow;

typedef struct
{
  char *text;         /* in plain characters */
  GArray *rows;       /* of GameTableRow */
  guint width;        /* of the longest row */
  guint skipped_line; /* the last one that was left out although it resembles a row, or 0 */
} GameTable;

/* `raw` may hold any bytes. This fails if it holds several boards or is laid out ambiguously.
 * Clear the table in either case. */
gboolean game_table_split (GameTable *self, const char *raw, GError **error);
void game_table_clear (GameTable *self);

static inline const GameTableRow *
game_table_get_row (const GameTable *self, guint index)
{
  return &g_array_index (self->rows, GameTableRow, index);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GameTable, game_table_clear)
