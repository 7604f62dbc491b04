#pragma once

#include "game-exercise-page.h"

/* Plays one position under Classic to its target, again and again with fresh tiles. It tells what
 * each slide costs in odds, and keeps the worst risky one of each try for Practice. */
GamePage *game_drill_page_new (GameSession *session, const GamePosition *position);
