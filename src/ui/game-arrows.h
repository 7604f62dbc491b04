#pragma once

#include "game-direction.h"

#include <gtk/gtk.h>

#define GAME_TYPE_ARROWS (game_arrows_get_type ())

/* The four on-screen buttons, which activate "win.move".
 *
 * CSS node: grid.arrows, whose hinted button has .preferred.
 */
G_DECLARE_FINAL_TYPE (GameArrows, game_arrows, GAME, ARROWS, GtkGrid)

void game_arrows_mark (GameArrows *self, GameDirection direction);
void game_arrows_unmark (GameArrows *self);

/* Returns the name of the direction's icon. */
const char *game_arrows_get_icon (GameDirection direction);
