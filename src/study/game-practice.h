#pragma once

#include "game-exercise.h"
#include "game-kept-lessons.h"

#define GAME_PRACTICE_ROUND_LENGTH 10

/* Returns one round of Practice: an array of boards that only these functions can read, in the
 * order in which they are asked. Each answer goes into a file, so that a later round starts with
 * the boards that were missed, and then takes those that were answered least often. */
GPtrArray *
game_practice_new_round (const GameKeptLessons *games, guint n_games, gboolean with_misses);

/* Keeps a board of a drill for the rounds that are made with the misses. */
void game_practice_keep_miss (const GamePosition *position);

/* Each time that the first board is asked, it is turned another way. */
GameChallenge game_practice_get_first (const GPtrArray *round);

/* Takes the first board out of the round. One that was missed goes to the end. */
void game_practice_answer (GPtrArray *round, gboolean is_right);
