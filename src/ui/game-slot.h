#pragma once

#include <gtk/gtk.h>

#define GAME_TYPE_SLOT (game_slot_get_type ())

/* One square of the grid, which keeps half a gap free around its child.
 *
 * The gaps grow with the board. GtkGrid's own spacing cannot do that, since changing it during an
 * allocation asks for another one.
 */
G_DECLARE_FINAL_TYPE (GameSlot, game_slot, GAME, SLOT, GtkWidget)

GtkWidget *game_slot_new (GtkWidget *child, GtkAccessibleRole role);

/* The gap between the children of slots that are `pitch` pixels wide. */
int game_slot_get_gap (int pitch);
