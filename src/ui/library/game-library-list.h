#pragma once

#include "game-summary.h"

#include <gtk/gtk.h>

#define GAME_TYPE_GAMES_LIST (game_games_list_get_type ())

/* A list of games that the player can sort. Activating a row activates "games.resume". */
G_DECLARE_FINAL_TYPE (GameGamesList, game_games_list, GAME, GAMES_LIST, GtkWidget)

/* `games` is an array of GameSummary. The selection stays at the same place in the list. */
void game_games_list_set_games (GameGamesList *self, GPtrArray *games, const char *current_id);

/* The list owns it. NULL only while the list is empty. */
GameSummary *game_games_list_get_selected (GameGamesList *self);
