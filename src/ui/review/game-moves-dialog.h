#pragma once

#include "game-dialog.h"
#include "game-session.h"

#define GAME_TYPE_MOVES_DIALOG (game_moves_dialog_get_type ())

/* A replay with the coach's own choice for every move, and the moves that it disagrees with most.
 */
G_DECLARE_FINAL_TYPE (GameMovesDialog, game_moves_dialog, GAME, MOVES_DIALOG, GameDialog)

/* The dialog starts at the history's cursor and moves it, so give it a copy. */
GtkWindow *game_moves_dialog_new (GameSession *session, GameHistory *history);
