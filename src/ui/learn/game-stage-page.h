#pragma once

#include "game-course.h"
#include "game-exercise-page.h"

#define GAME_TYPE_STAGE_PAGE (game_stage_page_get_type ())

/* Shows a stage's idea on a moving board, runs its exercises in the player's own corner, and goes
 * on to the next stage. It notes each finished stage in the settings. */
G_DECLARE_FINAL_TYPE (GameStagePage, game_stage_page, GAME, STAGE_PAGE, GameExercisePage)

GamePage *game_stage_page_new (GameSession *session, int stage);
