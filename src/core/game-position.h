#pragma once

#include <glib.h>

#define GAME_MIN_SIDE 2
#define GAME_DEFAULT_SIDE 4
#define GAME_MAX_SIDE 16
#define GAME_MAX_CELLS (GAME_MAX_SIDE * GAME_MAX_SIDE)

/* A tile's value as a power of two: 1 is a 2, 11 is a 2048. A free cell is 0. */
typedef guint8 GameExponent;

/* No tile can be larger, because a game starts with at most 2^50 and its moves are limited. */
#define GAME_MAX_EXPONENT 50

typedef struct
{
  guint8 rows;
  guint8 columns;
} GameSize;

/* Counted from 0, at the top left. */
typedef struct
{
  guint8 row;
  guint8 column;
} GameCell;

/* The tiles on a board. It holds no pointers, so a copy made by assignment can go to any thread. */
typedef struct
{
  GameSize size;
  GameExponent
      exponents[GAME_MAX_CELLS]; /* row by row; the entries after the last cell are unused */
} GamePosition;

static inline guint64
game_exponent_to_value (GameExponent exponent)
{
  return exponent == 0 ? 0 : G_GUINT64_CONSTANT (1) << exponent;
}

static inline guint
game_size_count_cells (GameSize size)
{
  return (guint) size.rows * size.columns;
}

static inline gboolean
game_size_equal (GameSize a, GameSize b)
{
  return a.rows == b.rows && a.columns == b.columns;
}

static inline GameCell
game_size_get_cell (GameSize size, guint index)
{
  return (GameCell){ (guint8) (index / size.columns), (guint8) (index % size.columns) };
}

static inline guint
game_size_get_index (GameSize size, GameCell cell)
{
  return (guint) cell.row * size.columns + cell.column;
}

static inline gboolean
game_cell_equal (GameCell a, GameCell b)
{
  return a.row == b.row && a.column == b.column;
}

static inline GameExponent
game_position_get (const GamePosition *self, GameCell cell)
{
  return self->exponents[game_size_get_index (self->size, cell)];
}

static inline void
game_position_set (GamePosition *self, GameCell cell, GameExponent exponent)
{
  self->exponents[game_size_get_index (self->size, cell)] = exponent;
}

gboolean game_position_equal (const GamePosition *a, const GamePosition *b);
guint game_position_count_free (const GamePosition *self);
GameExponent game_position_get_largest (const GamePosition *self);
guint64 game_position_get_sum (const GamePosition *self);
gboolean game_position_is_empty (const GamePosition *self);

/* Whether a largest tile stands in a corner. */
gboolean game_position_is_cornered (const GamePosition *self);

/* Whether no direction changes the position. */
gboolean game_position_is_stuck (const GamePosition *self);
