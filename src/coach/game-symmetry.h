#pragma once

#include "game-direction.h"
#include "game-position.h"

/* Of a position's eight rotations and reflections, the one that stands for them all. */
typedef struct
{
  GamePosition position;
  GameDirection directions[GAME_N_DIRECTIONS]; /* what each direction of the original is there */
} GameCanonical;

/* Directions that are each other's mirror image in a symmetric position become the same one. */
GameCanonical game_symmetry_find_canonical (const GamePosition *position);

#define GAME_N_SYMMETRIES 8

/* Returns one of the rotations and reflections. Number 0 is the position itself. */
GamePosition game_symmetry_get_image (const GamePosition *position, guint number);
