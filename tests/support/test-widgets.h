#pragma once

#include "game-session.h"

#include <gtk/gtk.h>

/* Like test_init(), with GTK and the game's stylesheet. */
void test_init_with_display (int *argc, char ***argv);

/* Both search the widget and its descendants, the shallow ones first. */
GPtrArray *test_find_all (GtkWidget *root, GType type);
GtkWidget *test_find_first (GtkWidget *root, GType type);

/* Returns the first label on show that starts like this, or NULL. */
GtkWidget *test_find_label (GtkWidget *root, const char *prefix);

/* Clicks the button around that label. */
void test_click (GtkWidget *root, const char *prefix);

/* Where the widget stands in its window. */
graphene_rect_t test_get_bounds (GtkWidget *widget);

void test_wait_for_frame (GtkWidget *window);

/* Shows a main window of this size. */
GtkWidget *test_window_show (GameSession *session, int width, int height);

/* Destroys the window, and waits until it has been freed. */
void test_window_close (GtkWidget *window);
