#pragma once

#include <gtk/gtk.h>

#define GAME_TYPE_APPLICATION (game_application_get_type ())

/* The one running copy of the game. A second launch hands it its options and exits. */
G_DECLARE_FINAL_TYPE (GameApplication, game_application, GAME, APPLICATION, GtkApplication)

GApplication *game_application_new (void);
