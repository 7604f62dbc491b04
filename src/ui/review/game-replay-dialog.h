#pragma once

#include "game-dialog.h"
#include "game-session.h"

#define GAME_TYPE_REPLAY_DIALOG (game_replay_dialog_get_type ())

/* A GameReplayView by itself. */
G_DECLARE_FINAL_TYPE (GameReplayDialog, game_replay_dialog, GAME, REPLAY_DIALOG, GameDialog)

/* The dialog moves the history's cursor, so give it a copy. */
GtkWindow *game_replay_dialog_new (GameSession *session, GameHistory *history);
