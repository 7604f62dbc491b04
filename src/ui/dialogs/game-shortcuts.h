#pragma once

#include <gtk/gtk.h>

/* Call it before there is a window. */
void game_shortcuts_install (GtkApplication *application);

/* Lists the keys. It stands in for GtkShortcutsWindow, which GTK has deprecated. */
GtkWindow *game_shortcuts_dialog_new (void);
