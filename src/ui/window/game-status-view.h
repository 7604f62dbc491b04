#pragma once

#include "game-session.h"

#include <gtk/gtk.h>

#define GAME_TYPE_STATUS_VIEW (game_status_view_get_type ())

/* Shows the score, the best score and the moves, or in their place the notice of a win or a loss.
 * The notice thus never covers a tile, and never appears under a pointer that is busy playing.
 */
G_DECLARE_FINAL_TYPE (GameStatusView, game_status_view, GAME, STATUS_VIEW, GtkWidget)

/* Keeps a reference to the session. Call it once. */
void game_status_view_bind (GameStatusView *self, GameSession *session);

/* How long a move takes on screen; 0 turns the motion off. */
void game_status_view_set_duration (GameStatusView *self, guint duration_ms);

/* Puts the notice of a win away, unless the game is over. */
void game_status_view_keep_playing (GameStatusView *self);
