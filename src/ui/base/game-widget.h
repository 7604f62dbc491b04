#pragma once

#include <gtk/gtk.h>

/* Calls the function on the widget and on its descendants, in the order in which they are read. */
void game_widget_visit_all (GtkWidget *root,
                            void (*visit) (GtkWidget *widget, gpointer data),
                            gpointer data);

void game_widget_remove_children (GtkWidget *widget);
void game_widget_set_css_class (GtkWidget *widget, const char *css_class, gboolean present);
void game_widget_set_accessible_name (GtkWidget *widget, const char *name);
void game_widget_set_accessible_description (GtkWidget *widget, const char *description);

/* Switches the page, and hides the others from screen readers, since GTK 4.8 exposes them all. */
void game_widget_show_page (GtkStack *stack, GtkWidget *page);

/* A window's key handlers need to ask this, because they also get the keys meant for a menu. */
gboolean game_widget_is_menu_open (GtkWindow *window);

/* The request mode of a widget or a layout whose text wraps. */
GtkSizeRequestMode game_widget_request_height_for_width (GtkWidget *widget);

/* Both return 0 for a hidden widget. Pass -1 as the width if it is not known. */
int game_widget_get_min_width (GtkWidget *widget);
int game_widget_get_min_height (GtkWidget *widget, int width);

/* Both allocate this rectangle to the widget, unless it is hidden. The second draws it that many
 * times as large as it takes itself to be. A widget that needs more room is scaled down until it
 * fits, so a long text is never cut and moves nothing. */
void game_widget_place (GtkWidget *widget, int x, int y, int width, int height);
void game_widget_place_scaled (GtkWidget *widget, GdkRectangle area, double scale);
