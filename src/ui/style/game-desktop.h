#pragma once

#include <gtk/gtk.h>

#define GAME_TYPE_DESKTOP (game_desktop_get_type ())

/* Learns how the player wants programs to look, from the settings portal and from GTK's settings.
 * The answers are the read-only properties "dark", "high-contrast" and "reduced-motion". */
G_DECLARE_FINAL_TYPE (GameDesktop, game_desktop, GAME, DESKTOP, GObject)

/* The session bus may be NULL. */
GameDesktop *game_desktop_new (GDBusConnection *bus);
