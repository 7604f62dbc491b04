#pragma once

#include "game-session.h"

#include <gtk/gtk.h>

#define GAME_TYPE_STATUS_VIEW (game_status_view_get_type ())

/* Shows the score, the best score and the moves, or in their place the notice of a win or a loss.
 * The notice thus never covers a tile, and never appears under a pointer that is busy playing.
 *
 * It follows its property "session"; game-status-view.ui binds each card to one of its figures.
 */
G_DECLARE_FINAL_TYPE (GameStatusView, game_status_view, GAME, STATUS_VIEW, GtkWidget)

/* Puts the notice of a win away, unless the game is over. */
void game_status_view_keep_playing (GameStatusView *self);
