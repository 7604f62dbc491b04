#pragma once

#include "game-exercise-page.h"

#define GAME_TYPE_DRILL_PAGE (game_drill_page_get_type ())

/* Plays one position under Classic to its target, again and again with fresh tiles. It tells what
 * each slide costs in odds, and keeps the worst risky one of each try for Practice. Without odds,
 * the target is twice the largest tile. */
G_DECLARE_FINAL_TYPE (GameDrillPage, game_drill_page, GAME, DRILL_PAGE, GameExercisePage)

GamePage *game_drill_page_new (GameSession *session, const GamePosition *position);
