#pragma once

#include "game-diagnosis.h"
#include "game-library.h"

#define GAME_TYPE_HABIT_TRACKER (game_habit_tracker_get_type ())

/* Keeps the diagnosis of the player's recent games. It does no work until it is first refreshed,
 * and from then on follows the library. It belongs to the main thread.
 *
 * The read-only property "diagnosis" points to a GameDiagnosis, and is NULL until there is one.
 */
G_DECLARE_FINAL_TYPE (GameHabitTracker, game_habit_tracker, GAME, HABIT_TRACKER, GObject)

GameHabitTracker *game_habit_tracker_new (GameLibrary *library, const char *folder);

/* Takes in the game on the board too. It reads no file unless a game has changed. */
void game_habit_tracker_refresh (GameHabitTracker *self);

/* The tracker owns it, until the property changes. */
const GameDiagnosis *game_habit_tracker_get_diagnosis (GameHabitTracker *self);
