#pragma once

#include "game-dialog.h"

#define GAME_TYPE_HELP_DIALOG (game_help_dialog_get_type ())

/* "How to Play", whose examples are computed by the rules and drawn with the board's tiles. */
G_DECLARE_FINAL_TYPE (GameHelpDialog, game_help_dialog, GAME, HELP_DIALOG, GameDialog)

GtkWindow *game_help_dialog_new (void);
