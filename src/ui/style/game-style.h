#pragma once

#include <gtk/gtk.h>

#define GAME_TYPE_STYLE (game_style_get_type ())

/* For as long as it lives, gives all windows style.css and one of the palettes: the one that the
 * setting "style" names, or that the desktop asks for. */
G_DECLARE_FINAL_TYPE (GameStyle, game_style, GAME, STYLE, GObject)

/* The session bus may be NULL. */
GameStyle *game_style_new (GSettings *settings, GDBusConnection *bus);
