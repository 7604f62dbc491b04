#pragma once

#include "game-dialog.h"
#include "game-session.h"

#define GAME_TYPE_REVIEW_DIALOG (game_review_dialog_get_type ())

/* What a game can teach: its story, the habit to work on, its lessons and the chart of its risk.
 * Practice and the coach's view of every move open from here. The read-only property "study" is the
 * model that it follows. */
G_DECLARE_FINAL_TYPE (GameReviewDialog, game_review_dialog, GAME, REVIEW_DIALOG, GameDialog)

/* Both keep a reference to the history, so give them a copy. The review is kept under `id`, the
 * name of the stored game. The first function keeps it only if this is the game on the board. */
GtkWindow *game_review_dialog_new (GameSession *session, GameHistory *history);
GtkWindow *
game_review_dialog_new_with_id (GameSession *session, GameHistory *history, const char *id);
