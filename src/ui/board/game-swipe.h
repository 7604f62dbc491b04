#pragma once

#include <gtk/gtk.h>

/* Lets a mouse drag, a touch swipe or a touchpad swipe on the widget activate "win.move", once for
 * each gesture, as soon as its direction is clear. */
void game_swipe_attach (GtkWidget *widget);
