#pragma once

#include "game-dialog.h"
#include "game-practice.h"
#include "game-session.h"

#define GAME_TYPE_PRACTICE_DIALOG (game_practice_dialog_get_type ())

/* Shows the questions of a GamePractice, takes a slide by the same keys, buttons and swipes as the
 * game, and says whether it was safe. The read-only property "practice" is that model. */
G_DECLARE_FINAL_TYPE (GamePracticeDialog, game_practice_dialog, GAME, PRACTICE_DIALOG, GameDialog)

/* The session gives only the speed of the tiles. */
GtkWindow *game_practice_dialog_new (GameSession *session, GamePractice *practice);
