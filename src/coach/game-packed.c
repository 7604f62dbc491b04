#include "game-packed.h"

/* Compresses, merges and compresses again, in one pass. The two largest tiles that four bits can
 * hold merge into another of their kind, which frees the cell as the real merge would. */
static guint16
slide_left (guint16 row, guint32 *points)
{
  guint result = 0;
  guint shift = 0;
  guint candidate = 0;

  *points = 0;

  for (guint rest = row; rest != 0; rest >>= 4)
    {
      guint exponent = rest & 0xf;

      if (exponent == 0)
        continue;

      if (exponent == candidate)
        {
          if (exponent < GAME_PACKED_MAX_EXPONENT)
            result += 1U << (shift - 4);
          *points += 2U << exponent;
          candidate = 0;
        }
      else
        {
          result |= exponent << shift;
          shift += 4;
          candidate = exponent;
        }
    }

  return (guint16) result;
}

static guint16
reverse (guint16 row, guint side)
{
  return (guint16) game_packed_mirror (row, side);
}

static GamePackedTable *
build_table (guint side)
{
  GamePackedTable *table = g_new0 (GamePackedTable, 1);
  guint n_rows = 1U << 4 * side;

  table->side = side;
  table->rows = g_new (GamePackedRow, n_rows);

  for (guint row = 0; row < side; row++)
    for (guint column = 0; column < side; column++)
      table->cells |= (GamePacked) 1 << (16 * row + 4 * column);

  for (guint row = 0; row < n_rows; row++)
    {
      guint16 left = slide_left ((guint16) row, &table->rows[row].points);

      table->rows[row].left = left;
      table->rows[reverse ((guint16) row, side)].right = reverse (left, side);
    }

  return table;
}

const GamePackedTable *
game_packed_table_get (guint side)
{
  static GamePackedTable *tables[GAME_PACKED_MAX_SIDE + 1];

  g_assert (side >= GAME_MIN_SIDE && side <= GAME_PACKED_MAX_SIDE);

  if (g_once_init_enter (&tables[side]))
    g_once_init_leave (&tables[side], build_table (side));

  return tables[side];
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
