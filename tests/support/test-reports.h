#pragma once

#include "game-kept-lessons.h"

/* Made-up reports, for tests that do not depend on what the coach would find. */

/* On both boards Up is risky, and pulls the largest tile out of its corner. Left is safe. */
#define TEST_TIDY ". . . ./. . 4 2/2 4 16 2/1024 512 128 16"
#define TEST_TIDIER ". . . ./. . 2 4/4 8 32 2/1024 512 256 64"

/* Returns a report without lessons. */
GameLessons test_report_make (guint n_moves);

/* Adds the lesson that Up was riskier than Left. */
void test_report_add_lesson (GameLessons *self, guint move, const char *position);

/* Puts a 4×4 game of that many moves into the store. */
GameHistory *test_store_game (const char *id, guint n_moves, GameMetadata metadata);

/* Stores a game of 40 moves, and keeps a report with a lesson on that board, if there is one. */
void test_store_reviewed_game (const char *id, const char *position, GameMetadata metadata);
