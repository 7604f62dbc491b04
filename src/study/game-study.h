#pragma once

#include "game-lessons.h"

#define GAME_TYPE_STUDY (game_study_get_type ())

/* The report on one game, which a worker reads from the cache, or else computes and keeps there.
 * It belongs to the main thread, and freeing it stops the work.
 *
 * Read-only properties:
 *   progress  the GameProgress of the work
 *   report    a pointer to the GameLessons, or NULL until it is ready
 */
G_DECLARE_FINAL_TYPE (GameStudy, game_study, GAME, STUDY, GObject)

/* Copies the history. `id` names the stored game; if it is NULL, the report is not kept. */
GameStudy *game_study_new (const GameHistory *history, const char *id);

void game_study_cancel (GameStudy *self);
const GameLessons *game_study_get_report (GameStudy *self);
