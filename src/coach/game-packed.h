#pragma once

#include "game-random.h"
#include "game-rules.h"
#include "game-symmetry.h"

/* A board of up to 4×4 in one word: four bits for each exponent and sixteen for each row,
 * with the top left cell lowest. A smaller board leaves the bits beyond its edges at zero. */
typedef guint64 GamePacked;

#define GAME_PACKED_MAX_SIDE 4
#define GAME_PACKED_MAX_EXPONENT 15
#define GAME_N_REFLECTIONS 4

/* What becomes of one row. Both ways score the same. */
typedef struct
{
  guint16 left;
  guint16 right;
  guint32 points;
} GamePackedRow;

/* How boards of one size slide. Shared by all threads, and never freed. */
typedef struct
{
  GamePacked cells; /* the lowest bit of each cell on the board */
  const GamePackedRow *rows;
  const GamePackedRow *columns; /* the rows of the transposed board */
} GamePackedTable;

const GamePackedTable *game_packed_table_get (GameSize size);

/* The position must be within the limits above. */
GamePacked game_packed_from_position (const GamePosition *position);
GamePosition game_packed_to_position (GamePacked board, GameSize size);

static inline GamePacked
game_packed_transpose (GamePacked board)
{
  /* Transposes each 2×2 block, then swaps the two blocks off the diagonal. */
  GamePacked swapped = (board ^ (board >> 12)) & 0x0000f0f00000f0f0;

  board ^= swapped | swapped << 12;
  swapped = (board ^ (board >> 24)) & 0x00000000ff00ff00;

  return board ^ (swapped | swapped << 24);
}

static inline GamePacked
game_packed_mirror (GamePacked board, guint side)
{
  board = (board & 0x00ff00ff00ff00ff) << 8 | (board >> 8 & 0x00ff00ff00ff00ff);
  board = (board & 0x0f0f0f0f0f0f0f0f) << 4 | (board >> 4 & 0x0f0f0f0f0f0f0f0f);

  return board >> 4 * (GAME_PACKED_MAX_SIDE - side);
}

static inline GamePacked
game_packed_flip (GamePacked board, guint side)
{
  board = board << 32 | board >> 32;
  board = (board & 0x0000ffff0000ffff) << 16 | (board >> 16 & 0x0000ffff0000ffff);

  return board >> 16 * (GAME_PACKED_MAX_SIDE - side);
}

/* Lists the board as it is, mirrored, flipped and turned by half: the views that keep its size. */
static inline void
game_packed_list_reflections (GamePacked board, GameSize size, GamePacked views[GAME_N_REFLECTIONS])
{
  views[0] = board;
  views[1] = game_packed_mirror (board, size.columns);
  views[2] = game_packed_flip (views[0], size.rows);
  views[3] = game_packed_flip (views[1], size.rows);
}

/* Returns the one of a board's rotations and reflections that stands for them all. */
static inline GamePacked
game_packed_find_canonical (GamePacked board, GameSize size)
{
  GamePacked views[GAME_N_REFLECTIONS];
  GamePacked least = board;

  for (guint n_left = size.rows == size.columns ? 2 : 1; n_left > 0; n_left--)
    {
      game_packed_list_reflections (board, size, views);
      least = MIN (least, MIN (MIN (views[0], views[1]), MIN (views[2], views[3])));
      board = game_packed_transpose (board);
    }

  return least;
}

/* Returns the lowest bit of each free cell. Times an exponent, such a bit is a new tile. */
static inline GamePacked
game_packed_find_free (const GamePackedTable *table, GamePacked board)
{
  board |= board >> 2;
  board |= board >> 1;

  return ~board & table->cells;
}

/* Adds the new tiles of one move, as far as there is room. The board must not be empty. */
static inline GamePacked
game_packed_add_tiles (const GamePackedTable *table,
                       GamePacked board,
                       const GameRulesInfo *rules,
                       GameRandom *random)
{
  for (guint i = 0; i < rules->tiles_per_move; i++)
    {
      GamePacked free_cells = game_packed_find_free (table, board);
      guint64 n_free = free_cells * 0x1111111111111111 >> 60;
      guint64 bits = game_random_next (random);

      for (guint64 n_to_skip = (guint32) bits * n_free >> 32; n_to_skip > 0; n_to_skip--)
        free_cells &= free_cells - 1;

      board |= (free_cells & -free_cells) << ((bits >> 32) % 100 < rules->percent_fours);
    }

  return board;
}

/* Whether any tile has this exponent, which must not be 0. */
static inline gboolean
game_packed_holds (const GamePackedTable *table, GamePacked board, GameExponent exponent)
{
  return game_packed_find_free (table, board ^ table->cells * exponent) != 0;
}

/* Slides in all four directions at once. A blocked one leaves the board as it was. */
static inline void
game_packed_slide (const GamePackedTable *table,
                   GamePacked board,
                   GamePacked after[GAME_N_DIRECTIONS],
                   guint32 points[GAME_N_DIRECTIONS])
{
  GamePacked transposed = game_packed_transpose (board);
  GamePacked left = 0, right = 0, up = 0, down = 0;
  guint32 row_points = 0, column_points = 0;

#pragma GCC unroll 4
  for (guint shift = 0; shift < 64; shift += 16)
    {
      const GamePackedRow *row = &table->rows[(guint16) (board >> shift)];
      const GamePackedRow *column = &table->columns[(guint16) (transposed >> shift)];

      left |= (GamePacked) row->left << shift;
      right |= (GamePacked) row->right << shift;
      up |= (GamePacked) column->left << shift;
      down |= (GamePacked) column->right << shift;
      row_points += row->points;
      column_points += column->points;
    }

  after[GAME_DIRECTION_LEFT] = left;
  after[GAME_DIRECTION_RIGHT] = right;
  after[GAME_DIRECTION_UP] = game_packed_transpose (up);
  after[GAME_DIRECTION_DOWN] = game_packed_transpose (down);
  points[GAME_DIRECTION_LEFT] = points[GAME_DIRECTION_RIGHT] = row_points;
  points[GAME_DIRECTION_UP] = points[GAME_DIRECTION_DOWN] = column_points;
}
