#include "game-symmetry.h"

#include <string.h>

/* Applied in this order. */
typedef enum
{
  MIRROR = 1 << 0,
  FLIP = 1 << 1,
  TRANSPOSE = 1 << 2,
} Turns;

#define ALL_TURNS (MIRROR | FLIP | TRANSPOSE)

static GamePosition
turn_position (const GamePosition *position, Turns turns)
{
  GameSize size = position->size;
  GameSize transposed = { size.columns, size.rows };
  GamePosition turned = { .size = turns & TRANSPOSE ? transposed : size };

  for (guint8 row = 0; row < size.rows; row++)
    for (guint8 column = 0; column < size.columns; column++)
      {
        GameCell to = { turns & FLIP ? (guint8) (size.rows - 1 - row) : row,
                        turns & MIRROR ? (guint8) (size.columns - 1 - column) : column };

        game_position_set (&turned, turns & TRANSPOSE ? (GameCell){ to.column, to.row } : to,
                           game_position_get (position, (GameCell){ row, column }));
      }

  return turned;
}

static GameDirection
turn_direction (GameDirection direction, Turns turns)
{
  gboolean is_vertical = direction == GAME_DIRECTION_UP || direction == GAME_DIRECTION_DOWN;
  gboolean is_forward = direction == GAME_DIRECTION_RIGHT || direction == GAME_DIRECTION_DOWN;

  if (turns & (is_vertical ? FLIP : MIRROR))
    is_forward = !is_forward;
  if (turns & TRANSPOSE)
    is_vertical = !is_vertical;

  if (is_vertical)
    return is_forward ? GAME_DIRECTION_DOWN : GAME_DIRECTION_UP;

  return is_forward ? GAME_DIRECTION_RIGHT : GAME_DIRECTION_LEFT;
}

static int
compare (const GamePosition *a, const GamePosition *b)
{
  if (a->size.rows != b->size.rows)
    return a->size.rows - b->size.rows;

  return memcmp (a->exponents, b->exponents, game_size_count_cells (a->size));
}

GameCanonical
game_symmetry_find_canonical (const GamePosition *position)
{
  GameCanonical canonical = { .position = *position };

  for (Turns turns = 0; turns <= ALL_TURNS; turns++)
    {
      GamePosition turned = turn_position (position, turns);
      int order = turns == 0 ? -1 : compare (&turned, &canonical.position);

      if (order < 0)
        canonical.position = turned;

      for (GameDirection i = 0; i < GAME_N_DIRECTIONS && order <= 0; i++)
        if (order < 0 || turn_direction (i, turns) < canonical.directions[i])
          canonical.directions[i] = turn_direction (i, turns);
    }

  return canonical;
}

GamePosition
game_symmetry_get_image (const GamePosition *position, guint number)
{
  g_return_val_if_fail (number < GAME_N_SYMMETRIES, *position);

  return turn_position (position, number);
}
