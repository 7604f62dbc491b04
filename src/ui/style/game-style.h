#pragma once

#include <gtk/gtk.h>

/* Styles every window from now on. The setting "style" either names the palette or leaves the
 * choice to the desktop, which speaks through GTK's settings and the portal on the session bus.
 * The bus may be NULL. */
void game_style_install (GSettings *settings, GDBusConnection *bus);
