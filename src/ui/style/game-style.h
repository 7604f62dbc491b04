#pragma once

#include <gtk/gtk.h>

/* The game's windows take nothing from GTK's theme, and reading it would be a fifth of the start.
 * This changes the environment, so call it before there are threads. */
void game_style_skip_theme (void);

/* Styles every window from now on. The setting "style" either names the palette or leaves the
 * choice to the desktop, which speaks through GTK's settings and the portal on the session bus.
 * The bus may be NULL. */
void game_style_install (GSettings *settings, GDBusConnection *bus);
