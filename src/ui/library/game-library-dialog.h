#pragma once

#include "game-dialog.h"
#include "game-session.h"

typedef enum
{
  GAME_LIBRARY_PAGE_GAMES,
  GAME_LIBRARY_PAGE_STATISTICS,
} GameLibraryPage;

#define GAME_TYPE_LIBRARY_DIALOG (game_library_dialog_get_type ())

/* Past Games: the list and the statistics. Games are really deleted only when it closes, so that
 * until then a slip can be taken back. */
G_DECLARE_FINAL_TYPE (GameLibraryDialog, game_library_dialog, GAME, LIBRARY_DIALOG, GameDialog)

GtkWindow *game_library_dialog_new (GameSession *session, GameLibraryPage page);
void game_library_dialog_set_page (GameLibraryDialog *self, GameLibraryPage page);
