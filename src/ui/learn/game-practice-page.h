#pragma once

#include "game-exercise-page.h"
#include "game-lessons.h"

#define GAME_TYPE_PRACTICE_PAGE (game_practice_page_get_type ())

/* Runs one round of Practice. */
G_DECLARE_FINAL_TYPE (GamePracticePage, game_practice_page, GAME, PRACTICE_PAGE, GameExercisePage)

/* Takes these lessons of a game with these rules. With NULL, it takes those of all the player's
 * own games that have been reviewed, and the misses of drills. */
GamePage *
game_practice_page_new (GameSession *session, const GameLessons *lessons, GameRules rules);
