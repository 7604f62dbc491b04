#pragma once

#include "game-exercise.h"
#include "game-kept-lessons.h"

#define GAME_PRACTICE_ROUND_LENGTH 10

/* The boards of one round of Practice, in the order in which they are asked. Each answer goes into
 * a file, so that a later round starts with the boards that were missed, and then takes those that
 * were answered least often. */
typedef struct _GamePractice GamePractice;

GamePractice *game_practice_new (const GameKeptLessons *games, guint n_games);
void game_practice_free (GamePractice *self);

guint game_practice_get_length (const GamePractice *self);

/* Gives the first board, if there is one. Each time that it is asked, it is turned another way. */
gboolean game_practice_peek (const GamePractice *self, GameChallenge *challenge);

/* Takes the first board out of the round. One that was missed goes to the end. */
void game_practice_answer (GamePractice *self, gboolean is_right);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GamePractice, game_practice_free)
