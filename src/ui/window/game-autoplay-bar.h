#pragma once

#include "game-autoplay.h"

#include <gtk/gtk.h>

#define GAME_TYPE_AUTOPLAY_BAR (game_autoplay_bar_get_type ())

/* The speed control of a running autoplay. Any key in its window stops the autoplay, and so does a
 * click anywhere but on the bar.
 *
 * CSS node: box.autoplay
 */
G_DECLARE_FINAL_TYPE (GameAutoplayBar, game_autoplay_bar, GAME, AUTOPLAY_BAR, GtkBox)

/* Keeps a reference to the autoplay. Call it once, when the bar is in its window. */
void game_autoplay_bar_bind (GameAutoplayBar *self, GameAutoplay *autoplay, GSettings *settings);
