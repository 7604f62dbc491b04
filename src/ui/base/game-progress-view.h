#pragma once

#include <gtk/gtk.h>

#define GAME_TYPE_PROGRESS_VIEW (game_progress_view_get_type ())

/* A progress bar and a Cancel button for the GameProgress in its property "progress". It hides
 * while that is NULL, and shows only for work that lasts long enough to be noticed.
 *
 * CSS node: box.progress
 */
G_DECLARE_FINAL_TYPE (GameProgressView, game_progress_view, GAME, PROGRESS_VIEW, GtkBox)
