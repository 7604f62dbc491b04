#pragma once

#include "game-direction.h"
#include "game-position.h"

/* One row or column, as indices into a position. It starts at the edge that the tiles slide to. */
typedef struct
{
  int first;
  int stride;
  int length;
} GameLine;

static inline GameLine
game_line_get (GameSize size, GameDirection direction, int index)
{
  switch (direction)
    {
    case GAME_DIRECTION_LEFT:
      return (GameLine){ index * size.columns, 1, size.columns };
    case GAME_DIRECTION_RIGHT:
      return (GameLine){ (index + 1) * size.columns - 1, -1, size.columns };
    case GAME_DIRECTION_UP:
      return (GameLine){ index, size.columns, size.rows };
    case GAME_DIRECTION_DOWN:
    default:
      return (GameLine){ (size.rows - 1) * size.columns + index, -size.columns, size.rows };
    }
}

static inline int
game_line_count (GameSize size, GameDirection direction)
{
  return direction == GAME_DIRECTION_LEFT || direction == GAME_DIRECTION_RIGHT ? size.rows
                                                                               : size.columns;
}

/* The outcome of sliding a position, before any new tile. */
typedef struct
{
  GamePosition after;
  guint64 points;
} GameSlide;

/* Fills in the slide, and returns whether it changes the position. */
gboolean game_slide_compute (GameSlide *self, const GamePosition *before, GameDirection direction);
