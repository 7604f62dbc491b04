#pragma once

#include "game-dialog.h"

#define GAME_TYPE_ABOUT_DIALOG (game_about_dialog_get_type ())

/* The game's name, version and origin. GtkAboutDialog would open with its text selected, and has
 * room for a homepage, authors and a licence that the game does not have. */
G_DECLARE_FINAL_TYPE (GameAboutDialog, game_about_dialog, GAME, ABOUT_DIALOG, GameDialog)

GtkWindow *game_about_dialog_new (void);
