#include "game-packed.h"

/* A row slides as its first tile or pair does, followed by a shorter row that is in the table
 * already. The two largest tiles that four bits can hold merge into another of their kind, which
 * frees the cell as the real merge would. */
static GamePackedRow *
build_rows (guint length)
{
  guint n_rows = 1U << 4 * length;
  GamePackedRow *rows = g_new0 (GamePackedRow, n_rows);

  for (guint row = 1; row < n_rows; row++)
    {
      guint first = row & 0xf, rest = row >> 4, left;
      gboolean merges;

      while (rest != 0 && (rest & 0xf) == 0)
        rest >>= 4;

      merges = first == (rest & 0xf);
      rest >>= merges ? 4 : 0;
      first += merges ? 1 : 0;
      left = first == 0 ? rows[rest].left
                        : (guint) rows[rest].left << 4 | MIN (first, GAME_PACKED_MAX_EXPONENT);

      rows[row].points = rows[rest].points + (merges ? 1U << first : 0);
      rows[row].left = (guint16) left;
      rows[game_packed_mirror (row, length)].right = (guint16) game_packed_mirror (left, length);
    }

  return rows;
}

static GamePackedTable *
build_table (GameSize size)
{
  GamePackedTable *table = g_new0 (GamePackedTable, 1);

  table->rows = build_rows (size.columns);
  table->columns = size.rows == size.columns ? table->rows : build_rows (size.rows);

  for (guint row = 0; row < size.rows; row++)
    for (guint column = 0; column < size.columns; column++)
      table->cells |= (GamePacked) 1 << (16 * row + 4 * column);

  return table;
}

const GamePackedTable *
game_packed_table_get (GameSize size)
{
  static GamePackedTable *tables[GAME_PACKED_MAX_SIDE + 1][GAME_PACKED_MAX_SIDE + 1];

  g_assert (size.rows >= GAME_MIN_SIDE && size.rows <= GAME_PACKED_MAX_SIDE);
  g_assert (size.columns >= GAME_MIN_SIDE && size.columns <= GAME_PACKED_MAX_SIDE);

  if (g_once_init_enter (&tables[size.rows][size.columns]))
    g_once_init_leave (&tables[size.rows][size.columns], build_table (size));

  return tables[size.rows][size.columns];
}

GamePacked
game_packed_from_position (const GamePosition *position)
{
  GamePacked board = 0;

  for (guint i = 0; i < game_size_count_cells (position->size); i++)
    {
      GameCell cell = game_size_get_cell (position->size, i);

      board |= (GamePacked) position->exponents[i] << (16 * cell.row + 4 * cell.column);
    }

  return board;
}

GamePosition
game_packed_to_position (GamePacked board, GameSize size)
{
  GamePosition position = { .size = size };

  for (guint i = 0; i < game_size_count_cells (size); i++)
    {
      GameCell cell = game_size_get_cell (size, i);

      position.exponents[i] = board >> (16 * cell.row + 4 * cell.column) & 0xf;
    }

  return position;
}
