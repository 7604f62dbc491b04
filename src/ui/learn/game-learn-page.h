#pragma once

#include "game-page.h"
#include "game-session.h"

#define GAME_TYPE_LEARN_PAGE (game_learn_page_get_type ())

/* Learn to Win: the stages of the course with the player's progress, and the drills. */
G_DECLARE_FINAL_TYPE (GameLearnPage, game_learn_page, GAME, LEARN_PAGE, GamePage)

/* The session must outlive the page. */
GamePage *game_learn_page_new (GameSession *session);
