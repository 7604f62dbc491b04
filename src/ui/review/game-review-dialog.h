#pragma once

#include "game-dialog.h"
#include "game-session.h"

#define GAME_TYPE_REVIEW_DIALOG (game_review_dialog_get_type ())

/* A replay, with what the coach makes of the game beside it. */
G_DECLARE_FINAL_TYPE (GameReviewDialog, game_review_dialog, GAME, REVIEW_DIALOG, GameDialog)

/* The dialog moves the history's cursor, so give it a copy. */
GtkWindow *game_review_dialog_new (GameSession *session, GameHistory *history);
