#pragma once

#include "game-summary.h"

#include <gtk/gtk.h>

#define GAME_TYPE_LIBRARY_LIST (game_library_list_get_type ())

/* Shows the GameSummary items of its property "games" in an order that the player picks, and points
 * out the one whose id is "current-id". Activating a row activates "games.resume".
 *
 * Signal: selection-changed ()
 */
G_DECLARE_FINAL_TYPE (GameLibraryList, game_library_list, GAME, LIBRARY_LIST, GtkWidget)

/* The list owns it. NULL only while the list is empty. */
GameSummary *game_library_list_get_selected (GameLibraryList *self);
