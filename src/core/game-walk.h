#pragma once

#include "game-direction.h"
#include "game-position.h"

/* What a slide does to one tile. */
typedef struct
{
  GameCell from;
  GameCell to;
  gboolean dissolve; /* whether it merged into the other tile that ends on this cell */
  gboolean updated;  /* whether it absorbed that tile and doubled */
} GameStep;

/* A slide, tile by tile. Where only the outcome matters, game-slide.h is quicker. */
typedef struct
{
  guint n_steps; /* one for each tile, even if it does not move */
  GameStep steps[GAME_MAX_CELLS];
} GameWalk;

void game_walk_compute (GameWalk *self, const GamePosition *before, GameDirection direction);
