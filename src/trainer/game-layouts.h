#pragma once

#include "game-packed.h"

/* Draws a board of 4×4 as people build them: a chain of tiles from 16384 down, each half of the one
 * before, laid out as a snake or a block, and some small tiles. All lie in one corner, since a
 * network values the mirror images of a board alike. */
GamePacked game_layouts_draw (GameRandom *random);
