#pragma once

#include <gtk/gtk.h>

/* Conveniences that GtkWidget lacks. */

/* Calls the function on the widget and on its descendants, in the order in which they are read. */
void game_widget_visit_all (GtkWidget *root,
                            void (*visit) (GtkWidget *widget, gpointer data),
                            gpointer data);

void game_widget_remove_children (GtkWidget *widget);
void game_widget_set_css_class (GtkWidget *widget, const char *css_class, gboolean present);
void game_widget_set_accessible_name (GtkWidget *widget, const char *name);
void game_widget_set_accessible_description (GtkWidget *widget, const char *description);

/* Also hides the other pages from screen readers, to which GTK 4.8 offers them all. */
void game_widget_show_page (GtkStack *stack, GtkWidget *page);

/* The keys of an open menu pass through its window too. */
gboolean game_widget_is_menu_open (GtkWindow *window);

/* Both give 0 for a hidden widget. A width of -1 stands for any. */
int game_widget_get_min_width (GtkWidget *widget);
int game_widget_get_min_height (GtkWidget *widget, int width);

/* Does nothing to a hidden widget. */
void game_widget_place (GtkWidget *widget, int x, int y, int width, int height);
