#pragma once

#include "game-kept-lessons.h"

#define GAME_PRACTICE_ROUND_LENGTH 10

/* The boards of one round of practice, in the order in which they are asked. Each answer goes into
 * a file, so that a later round starts with the boards that were missed, and then takes those that
 * were answered least often. */
typedef struct _GamePracticeQueue GamePracticeQueue;

/* Picks from the lessons of `reports`, an array of GameKeptLessons. It reads the earlier answers,
 * so call it on a worker thread. */
GamePracticeQueue *game_practice_queue_new (const GArray *reports);
void game_practice_queue_free (GamePracticeQueue *self);

guint game_practice_queue_get_length (const GamePracticeQueue *self);

/* The first board. Each time that it is asked, it is turned or mirrored in another way. */
GameSetup game_practice_queue_peek (const GamePracticeQueue *self);

/* Takes the first board off the queue. One that was missed goes to the end. */
void game_practice_queue_answer (GamePracticeQueue *self, gboolean is_right);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GamePracticeQueue, game_practice_queue_free)
