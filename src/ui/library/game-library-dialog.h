#pragma once

#include "game-dialog.h"
#include "game-session.h"

#define GAME_TYPE_GAMES_DIALOG (game_games_dialog_get_type ())

/* Past Games: the list and the statistics. Games are really deleted only when it closes, so that
 * until then a slip can be taken back. */
G_DECLARE_FINAL_TYPE (GameGamesDialog, game_games_dialog, GAME, GAMES_DIALOG, GameDialog)

GtkWindow *game_games_dialog_new (GameSession *session);
