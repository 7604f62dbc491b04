#pragma once

#include "game-session.h"

#include <gtk/gtk.h>

#define GAME_TYPE_PICKER (game_picker_get_type ())

/* The popover under the title. It offers today's game, the usual boards and every other game in
 * progress, through the window's actions.
 *
 * CSS node: popover.picker
 */
G_DECLARE_FINAL_TYPE (GamePicker, game_picker, GAME, PICKER, GtkPopover)

GtkWidget *game_picker_new (GameSession *session);
