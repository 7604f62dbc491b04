#pragma once

#include <gtk/gtk.h>

/* Every check of GTK's version lives behind this header. */

/* Without a GPU, GTK emulates GL in software, which starts and answers far slower than its cairo
 * renderer does. This picks cairo there, unless the player has set GSK_RENDERER. It changes the
 * environment, so call it before there are threads. */
void game_compat_choose_renderer (void);

/* Weston refuses a menu whose key has come up again in the meantime, and GTK then leaves it open
 * but invisible. This opens the button's popover once more whenever that happens. */
void game_compat_retry_popup (GtkMenuButton *button);

GdkRGBA game_compat_get_color (GtkWidget *widget);

/* Asks the screen reader to say the text. Any widget of the window will do. */
void game_compat_announce (GtkWidget *widget, const char *text);

/* Works around faults in what GTK tells screen readers. Call it before a window shows, and again
 * after adding controls to it. */
void game_compat_fix_accessibility (GtkWindow *window);

/* What the desktop asks for through GTK's settings. */
gboolean game_compat_get_prefer_dark (void);
gboolean game_compat_get_prefer_contrast (void);

/* Loads the GTK theme of that name, in its dark or light form. */
void game_compat_load_theme (GtkCssProvider *provider, const char *name, gboolean dark);

typedef void (*GameFileChosenFunc) (GtkWindow *window, GFile *file);

/* Shows a file chooser: for saving if there is a `save_name` to suggest, and otherwise for opening.
 * The function is not called if the player cancels. */
void game_compat_choose_file (GtkWindow *window,
                              const char *title,
                              const char *save_name,
                              GameFileChosenFunc func);
