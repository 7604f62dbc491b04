#pragma once

#include <gtk/gtk.h>

/* "How to Play", whose examples are computed by the rules and drawn with the board's tiles. */
GtkWindow *game_help_dialog_new (void);

/* The game's name, version and origin. GtkAboutDialog would open with its text selected, and has
 * room for a homepage, authors and a licence that the game does not have. */
GtkWindow *game_about_dialog_new (void);
