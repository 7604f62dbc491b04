#pragma once

#include "game-position.h"

#include <gtk/gtk.h>

#define GAME_TYPE_TILE_VIEW (game_tile_view_get_type ())

/* A tile, with digits that follow its size. Screen readers get its value from the cell below it.
 *
 * CSS node: tile, with one of .value-2 to .value-65536. Larger tiles go through these classes
 * again, with .beyond.
 */
G_DECLARE_FINAL_TYPE (GameTileView, game_tile_view, GAME, TILE_VIEW, GtkWidget)

GtkWidget *game_tile_view_new (GameExponent exponent);
void game_tile_view_set_exponent (GameTileView *self, GameExponent exponent);

/* Returns the value of a tile, laid out as large as suits a square of `side` pixels. Where the
 * whole number would be too small to read, it takes a short form such as "128K". */
PangoLayout *game_tile_view_fit_digits (PangoContext *context, GameExponent exponent, int side);
