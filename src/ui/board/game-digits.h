#pragma once

#include "game-position.h"

#include <pango/pango.h>

/* Returns the value of a tile, laid out as large as suits a square of `side` pixels. Where the
 * whole number would be too small to read, it takes a short form such as "128K". */
PangoLayout *game_digits_fit (PangoContext *context, GameExponent exponent, int side);
