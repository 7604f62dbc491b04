#pragma once

#include <gtk/gtk.h>

#define GAME_TYPE_STYLE (game_style_get_type ())

/* Styles every window while it exists. The setting "style" either names the palette or leaves the
 * choice to the desktop, which speaks through the settings portal and GTK's settings. */
G_DECLARE_FINAL_TYPE (GameStyle, game_style, GAME, STYLE, GObject)

/* The session bus may be NULL. */
GameStyle *game_style_new (GSettings *settings, GDBusConnection *bus);
