#pragma once

#include "game-direction.h"
#include "game-position.h"

/* What a slide does to one tile. Its places are indices into the position. */
typedef struct
{
  guint8 from;
  guint8 to;
  guint8 dissolve; /* whether it merged into the other tile that ends on this cell */
  guint8 updated;  /* whether it absorbed that tile and doubled */
} GameStep;

/* The outcome of sliding a position, before any new tile. */
typedef struct
{
  GamePosition after;
  guint64 points;
  guint n_steps; /* one for each tile, those that stay included */
  GameStep steps[GAME_MAX_CELLS];
} GameSlide;

/* Fills in the slide, and returns whether it changes the position. */
gboolean game_slide_compute (GameSlide *self, const GamePosition *before, GameDirection direction);
