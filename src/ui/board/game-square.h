#pragma once

#include <gtk/gtk.h>

#define GAME_TYPE_SQUARE (game_square_get_type ())

/* One square of the grid, which keeps half a gap free around its child.
 *
 * The gaps grow with the board. GtkGrid's own spacing cannot do that, since changing it during an
 * allocation asks for another one.
 */
G_DECLARE_FINAL_TYPE (GameSquare, game_square, GAME, SQUARE, GtkWidget)

GtkWidget *game_square_new (GtkWidget *child, GtkAccessibleRole role);

/* The gap between the children of squares that are `pitch` pixels wide. */
int game_square_get_gap (int pitch);
