#pragma once

#include "game-autosave.h"

#include <gtk/gtk.h>

#define GAME_TYPE_SAVE_BANNER (game_save_banner_get_type ())

/* Shows for as long as the game is not being saved, with the cause and a way to save a copy. */
G_DECLARE_FINAL_TYPE (GameSaveBanner, game_save_banner, GAME, SAVE_BANNER, GtkBox)

/* Call it once, when the banner is in a window. */
void game_save_banner_bind (GameSaveBanner *self, GameAutosave *autosave);
