#pragma once

#include <gtk/gtk.h>

/* Applies the game's stylesheet to every window on the display. */
void game_style_load (GdkDisplay *display);
