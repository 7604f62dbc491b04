#pragma once

#include "game-board.h"
#include "game-challenge.h"
#include "game-judgement.h"

typedef enum
{
  GAME_EXERCISE_ASKING,
  GAME_EXERCISE_WRONG, /* a wrong slide is on the board, until it is taken back */
  GAME_EXERCISE_SOLVED,
  GAME_EXERCISE_FAILED, /* the tile can no longer be made */
} GameExerciseState;

/* What became of the last slide. */
typedef struct
{
  GameDirection slide;
  const GameJudgement *judgement;   /* of the position before it, or NULL if it needed none */
  int broken_habit;                 /* a GameHabit, or GAME_NO_HABIT */
  guint8 is_marked[GAME_MAX_CELLS]; /* the cells that show why it was right or wrong */
} GameAnswer;

typedef struct
{
  guint n_tries; /* that were played to their end, or given up */
  guint n_successes;
  guint n_wrong_slides;
} GameTally;

#define GAME_TYPE_EXERCISE (game_exercise_get_type ())

/* Runs a challenge on a board of its own, so it changes no game and no record. A slide is wrong if
 * it is risky, or breaks one of the habits without need. The signal
 * "changed" follows each slide and each retry. */
G_DECLARE_FINAL_TYPE (GameExercise, game_exercise, GAME, EXERCISE, GObject)

GameExercise *game_exercise_new (const GameChallenge *challenge);

/* Returns FALSE if no tile would move. While a slide waits for the judgement, others are dropped.
 */
gboolean game_exercise_slide (GameExercise *self, GameDirection direction);

/* Takes a wrong slide back. At any other time it starts again, with fresh tiles to come. */
void game_exercise_retry (GameExercise *self);

GameBoard *game_exercise_get_board (GameExercise *self);
GameExerciseState game_exercise_get_state (GameExercise *self);
const GameAnswer *game_exercise_get_answer (GameExercise *self);
GameTally game_exercise_get_tally (GameExercise *self);
