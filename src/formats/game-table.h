#pragma once

#include <glib.h>

/* Finds the rows and cells of a board in pasted text, by the grammar in data/formats.md. Whether
 * the cells are tiles, and of one board, is for the caller to judge. */

typedef struct
{
  guint line; /* in the text, from 1; or 0 if the text has no other line */
  guint n_cells;
  GStrv cells;         /* "" for a spreadsheet's empty cell */
  guint n_rules;       /* between the previous row and this one */
  gboolean is_cut_off; /* from the previous row, by a remark or the end of a list */
} GameTableRow;

typedef struct
{
  char *text;          /* as game-plain-text.h gives it */
  char *body;          /* the same with the rows alone, and no frame */
  GArray *rows;        /* of GameTableRow */
  guint width;         /* of the longest row */
  guint skipped_line;  /* the last remark that is as long as a row, or 0 */
  guint doubtful_rule; /* the line of a rule that could be a row of free cells, or 0 */
  gboolean has_pipes;
  gboolean
      has_word; /* a line that could be a row has been made one, although not all of it is cells */
} GameTable;

/* `raw` may hold any bytes. */
void game_table_init (GameTable *self, const char *raw);
void game_table_clear (GameTable *self);

gboolean game_table_cell_is_free (const char *cell);
gboolean game_table_row_is_blank (const GameTableRow *row);

static inline const GameTableRow *
game_table_get_row (const GameTable *self, guint index)
{
  return &g_array_index (self->rows, GameTableRow, index);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GameTable, game_table_clear)
