#pragma once

#include <gtk/gtk.h>

/* Every check of GTK's version lives behind this header. */

/* The widget's CSS "color". */
GdkRGBA game_compat_get_color (GtkWidget *widget);

typedef void (*GameFileChosenFunc) (GtkWindow *window, GFile *file);

/* Asks for a file to open or, with a `save_name` to suggest, for one to save to. It calls the
 * function only if the player chooses one. */
void game_compat_choose_file (GtkWindow *window,
                              const char *title,
                              const char *save_name,
                              GameFileChosenFunc func);
