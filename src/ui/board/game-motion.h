#pragma once

#include "game-change.h"
#include "game-direction.h"

/* These pure functions say where and how large to draw a tile, as a move progresses from 0 to 1. */

typedef struct
{
  double x; /* in cells, from the place where the tile ends up */
  double y;
  double scale;          /* 0 while the tile is not to be seen */
  GameExponent exponent; /* a merging tile shows its old value until the two have met */
} GamePose;

GamePose game_motion_get_pose (const GameTileChange *tile, double progress);

/* Returns how far all tiles shift toward a blocked slide. Only x and y are set. */
GamePose game_motion_get_nudge (GameDirection direction, double progress);
