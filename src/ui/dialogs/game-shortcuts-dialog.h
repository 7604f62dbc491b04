#pragma once

#include "game-dialog.h"

#define GAME_TYPE_SHORTCUTS_DIALOG (game_shortcuts_dialog_get_type ())

/* Lists the keys. It stands in for GtkShortcutsWindow, which GTK has deprecated. */
G_DECLARE_FINAL_TYPE (GameShortcutsDialog,
                      game_shortcuts_dialog,
                      GAME,
                      SHORTCUTS_DIALOG,
                      GameDialog)

GtkWindow *game_shortcuts_dialog_new (void);
