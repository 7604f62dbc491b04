#pragma once

#include <gtk/gtk.h>

/* Not every desktop reports that the fingers lift from a touchpad. Until it has, a pause this long
 * ends a swipe. */
#define GAME_SWIPE_PAUSE_MS 250

/* Lets a mouse drag, a touch swipe or a touchpad swipe on the widget activate "win.move", once for
 * each gesture, as soon as its direction is clear. A drag that starts on a control is the
 * control's. */
void game_swipe_attach (GtkWidget *widget);
