#pragma once

#include "game-dialog.h"
#include "game-session.h"

#define GAME_TYPE_LIBRARY_DIALOG (game_library_dialog_get_type ())

/* Past Games: the list and the statistics. Games are really deleted only when it closes, so that
 * until then a slip can be taken back. */
G_DECLARE_FINAL_TYPE (GameLibraryDialog, game_library_dialog, GAME, LIBRARY_DIALOG, GameDialog)

GtkWindow *game_library_dialog_new (GameSession *session);
