#pragma once

#include <gtk/gtk.h>

#define GAME_TYPE_STRIP (game_strip_get_type ())

/* Shows its children in a row, or in a column where it is narrow. In a row, the property
 * "homogeneous" gives them all one width.
 *
 * CSS node: strip, whose border-spacing keeps the children apart.
 */
G_DECLARE_FINAL_TYPE (GameStrip, game_strip, GAME, STRIP, GtkWidget)

/* A strip that is narrower than this is always a column. */
#define GAME_STRIP_MIN_ROW_WIDTH 270
