#include "game-motion.h"

/* Tiles slide until this share of the move has passed. Then merged ones pop and new ones grow. */
#define ARRIVAL 0.55

#define POP_GROWTH 0.14
#define NEW_TILE_START_SCALE 0.3
#define NUDGE_CELLS 0.055

/* Is fast at first, and then slows to a stop. */
static double
ease_out (double progress)
{
  return 1 - (1 - progress) * (1 - progress);
}

/* Rises from 0 to 1 at half time, and falls back to exactly 0. */
static double
pulse (double progress)
{
  return 4 * progress * (1 - progress);
}

static GamePose
get_sliding_pose (const GameTileChange *tile, double progress)
{
  double remaining = 1 - ease_out (progress);
  double scale = 1;

  /* A new tile stays hidden during the slide, and a tile that undo removes shrinks where it is. */
  if (game_cell_equal (tile->from, tile->to) && (tile->is_new || tile->dissolve))
    scale = tile->is_new ? 0 : remaining;

  return (GamePose){
    .x = (tile->from.column - tile->to.column) * remaining,
    .y = (tile->from.row - tile->to.row) * remaining,
    .scale = scale,
    .exponent = (GameExponent) (tile->updated ? tile->exponent - 1 : tile->exponent),
  };
}

static GamePose
get_arrived_pose (const GameTileChange *tile, double progress)
{
  GamePose pose = { .scale = 1, .exponent = tile->exponent };

  if (tile->dissolve)
    pose.scale = 0;
  else if (tile->updated)
    pose.scale += POP_GROWTH * pulse (progress);
  else if (tile->is_new && game_cell_equal (tile->from, tile->to))
    pose.scale -= (1 - NEW_TILE_START_SCALE) * (1 - ease_out (progress));

  return pose;
}

GamePose
game_motion_get_pose (const GameTileChange *tile, double progress)
{
  if (progress < ARRIVAL)
    return get_sliding_pose (tile, progress / ARRIVAL);

  return get_arrived_pose (tile, (progress - ARRIVAL) / (1 - ARRIVAL));
}

GamePose
game_motion_get_nudge (GameDirection direction, double progress)
{
  double offset = NUDGE_CELLS * pulse (progress);

  return (GamePose){
    .x = offset * ((direction == GAME_DIRECTION_RIGHT) - (direction == GAME_DIRECTION_LEFT)),
    .y = offset * ((direction == GAME_DIRECTION_DOWN) - (direction == GAME_DIRECTION_UP)),
  };
}
