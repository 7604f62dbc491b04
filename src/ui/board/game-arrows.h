#pragma once

#include "game-direction.h"

#include <gtk/gtk.h>

#define GAME_TYPE_ARROWS (game_arrows_get_type ())

/* The four on-screen buttons, which activate "win.move". At their natural height they stand as on a
 * keyboard, and at their minimum in one row.
 *
 * CSS node: arrows, whose hinted button has .preferred.
 */
G_DECLARE_FINAL_TYPE (GameArrows, game_arrows, GAME, ARROWS, GtkWidget)

void game_arrows_mark (GameArrows *self, GameDirection direction);
void game_arrows_unmark (GameArrows *self);

/* The translated name of a button, and the name of its icon. */
const char *game_arrows_get_name (GameDirection direction);
const char *game_arrows_get_icon (GameDirection direction);
