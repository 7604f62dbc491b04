#pragma once

#include "game-direction.h"
#include "game-position.h"

/* The outcome of sliding a position, before any new tile. game-walk.h tells what each tile did. */
typedef struct
{
  GamePosition after;
  guint64 points;
} GameSlide;

/* Fills in the slide, and returns whether it changes the position. */
gboolean game_slide_compute (GameSlide *self, const GamePosition *before, GameDirection direction);
