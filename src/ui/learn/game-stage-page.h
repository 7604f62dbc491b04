#pragma once

#include "game-course.h"
#include "game-exercise-page.h"

/* Shows a stage's idea on a moving board, runs its exercises in the player's own corner, and goes
 * on to the next stage. It notes each finished stage in the settings. */
GamePage *game_stage_page_new (GameSession *session, int stage);
