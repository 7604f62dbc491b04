#pragma once

#include <gtk/gtk.h>

#define GAME_TYPE_ADAPTIVE_BOX (game_adaptive_box_get_type ())

/* Shows its children in a row, or in a column where it is narrow.
 *
 * CSS node: adaptivebox, whose border-spacing keeps the children apart.
 */
G_DECLARE_FINAL_TYPE (GameAdaptiveBox, game_adaptive_box, GAME, ADAPTIVE_BOX, GtkWidget)

/* A box that is narrower than this is always a column. */
#define GAME_ADAPTIVE_BOX_MIN_ROW_WIDTH 270
