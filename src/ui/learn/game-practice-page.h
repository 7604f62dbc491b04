#pragma once

#include "game-exercise-page.h"
#include "game-lessons.h"

/* Runs one round of Practice, on these lessons of a game with these rules. With NULL, it takes
 * those of all the player's own games that have been reviewed, and the misses of drills. */
GamePage *
game_practice_page_new (GameSession *session, const GameLessons *lessons, GameRules rules);
