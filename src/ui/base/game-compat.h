#pragma once

#include <gtk/gtk.h>

/* Every check of GTK's version lives behind this header. */

/* Keeps GTK from loading GL, which it does whatever the renderer. Call it before GTK starts. */
void game_compat_disable_gl (void);

/* The widget's CSS "color". */
GdkRGBA game_compat_get_color (GtkWidget *widget);

/* Has a screen reader say the text. The widget only tells in which window. */
void game_compat_announce (GtkWidget *widget, const char *text);

/* Call it before a window shows, and again after adding controls to it. */
void game_compat_fix_accessibility (GtkWindow *window);

/* Whether GTK's own windows, such as the file chooser, are dark. */
gboolean game_compat_get_prefer_dark (void);
void game_compat_set_prefer_dark (gboolean dark);

typedef void (*GameFileChosenFunc) (GtkWindow *window, GFile *file);

/* Asks for a file to open or, with a `save_name` to suggest, for one to save to. It calls the
 * function only if the player chooses one. */
void game_compat_choose_file (GtkWindow *window,
                              const char *title,
                              const char *save_name,
                              GameFileChosenFunc func);
