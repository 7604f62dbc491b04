#pragma once

#include "game-direction.h"
#include "game-position.h"

/* One of the eight ways to turn and mirror a board: any of these, applied in this order. */
typedef enum
{
  GAME_SYMMETRY_IDENTITY = 0,
  GAME_SYMMETRY_MIRROR = 1 << 0,
  GAME_SYMMETRY_FLIP = 1 << 1,
  GAME_SYMMETRY_TRANSPOSE = 1 << 2,
} GameSymmetry;

#define GAME_N_SYMMETRIES 8

GamePosition game_symmetry_apply (GameSymmetry self, const GamePosition *position);
GameDirection game_symmetry_apply_to_direction (GameSymmetry self, GameDirection direction);

/* `size` is that of the board before it is turned. */
GameCell game_symmetry_apply_to_cell (GameSymmetry self, GameSize size, GameCell cell);

/* Returns the symmetry that undoes this one. */
GameSymmetry game_symmetry_invert (GameSymmetry self);

/* Of a position's eight rotations and reflections, the one that stands for them all. It never has
 * more rows than columns. */
typedef struct
{
  GamePosition position;
  GameDirection directions[GAME_N_DIRECTIONS]; /* what each direction of the original is there */
} GameCanonical;

/* Directions that are each other's mirror image in a symmetric position become the same one. */
GameCanonical game_symmetry_find_canonical (const GamePosition *position);
