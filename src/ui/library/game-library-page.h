#pragma once

#include "game-page.h"
#include "game-session.h"

typedef enum
{
  GAME_LIBRARY_TAB_GAMES,
  GAME_LIBRARY_TAB_STATISTICS,
} GameLibraryTab;

#define GAME_TYPE_LIBRARY_PAGE (game_library_page_get_type ())

/* Past Games and Statistics, as two tabs. Games are really deleted only when the page is left, so
 * that until then a slip can be taken back. */
G_DECLARE_FINAL_TYPE (GameLibraryPage, game_library_page, GAME, LIBRARY_PAGE, GamePage)

GamePage *game_library_page_new (GameSession *session, GameLibraryTab tab);
void game_library_page_set_tab (GameLibraryPage *self, GameLibraryTab tab);
