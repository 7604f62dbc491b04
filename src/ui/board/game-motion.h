#pragma once

#include "game-change.h"
#include "game-direction.h"

/* The choreography of a move, as pure functions of its progress from 0 to 1. */

typedef struct
{
  double x; /* in cells, from the place where the tile ends up */
  double y;
  double scale;          /* 0 while the tile is not to be seen */
  GameExponent exponent; /* a merging tile shows its old value until the two have met */
} GamePose;

GamePose game_motion_get_pose (const GameTileChange *tile, double progress);

/* How far all tiles lean toward a blocked slide. Only x and y are set. */
GamePose game_motion_get_nudge (GameDirection direction, double progress);
