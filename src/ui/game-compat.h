#pragma once

#include <gtk/gtk.h>

/* Every check of GTK's version lives behind this header. */

/* The widget's CSS "color". */
GdkRGBA game_compat_get_color (GtkWidget *widget);
