#pragma once

#include "game-session.h"

#include <gtk/gtk.h>

/* The popover under the title. It offers today's game, the usual boards and every other game in
 * progress, through the window's actions.
 *
 * CSS node: popover.picker
 */
GtkWidget *game_picker_new (GameSession *session);
