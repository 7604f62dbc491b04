#pragma once

#include "game-dialog.h"
#include "game-session.h"

#define GAME_TYPE_PREFERENCES_DIALOG (game_preferences_dialog_get_type ())

/* Edits the settings and nothing else: the session and the window follow them. */
G_DECLARE_FINAL_TYPE (GamePreferencesDialog,
                      game_preferences_dialog,
                      GAME,
                      PREFERENCES_DIALOG,
                      GameDialog)

/* The session must outlive the dialog. */
GtkWindow *game_preferences_dialog_new (GameSession *session);
