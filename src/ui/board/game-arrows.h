#pragma once

#include "game-direction.h"

#include <gtk/gtk.h>

#define GAME_TYPE_ARROWS (game_arrows_get_type ())

/* The four on-screen buttons, which activate "win.move". At their natural height they stand as on a
 * keyboard, and at their minimum in one row. The property "flat" keeps them in one row.
 *
 * CSS node: arrows, where the button in the direction of the property "mark" has .preferred.
 */
G_DECLARE_FINAL_TYPE (GameArrows, game_arrows, GAME, ARROWS, GtkWidget)

/* Writes a short figure under that arrow. NULL removes it. */
void game_arrows_set_figure (GameArrows *self, GameDirection direction, const char *figure);

/* Returns the property "mark", which the board view has too. */
GParamSpec *game_arrows_new_mark_property (void);

/* The translated name of a button, and the name of its icon. */
const char *game_arrows_get_name (GameDirection direction);
const char *game_arrows_get_icon (GameDirection direction);
