#pragma once

#include "game-summary.h"

#include <gtk/gtk.h>

#define GAME_TYPE_LIBRARY_LIST (game_library_list_get_type ())

/* A list of games that the player can sort. Activating a row activates "games.resume". */
G_DECLARE_FINAL_TYPE (GameLibraryList, game_library_list, GAME, LIBRARY_LIST, GtkWidget)

/* `games` is an array of GameSummary. The selection stays at the same place in the list. */
void game_library_list_set_games (GameLibraryList *self, GPtrArray *games, const char *current_id);

/* The list owns it. NULL only while the list is empty. */
GameSummary *game_library_list_get_selected (GameLibraryList *self);
