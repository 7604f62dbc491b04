#pragma once

#include "game-board.h"
#include "game-challenge.h"
#include "game-judgement.h"

typedef enum
{
  GAME_EXERCISE_ASKING = GAME_TARGET_OPEN,
  GAME_EXERCISE_SOLVED = GAME_TARGET_MADE,
  GAME_EXERCISE_FAILED = GAME_TARGET_MISSED, /* the tile can no longer be made */
  GAME_EXERCISE_WRONG, /* a wrong slide is on the board, until it is taken back */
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

/* Runs a challenge on a board of its own, so it changes no game and no record. A slide is wrong if
 * it is risky, or breaks one of the habits without need. Only these functions change it. */
typedef struct
{
  GameChallenge challenge;
  GameBoard *board;
  GameExerciseState state;
  GameAnswer answer;
  GameTally tally;
  int waiting; /* the GameDirection that waits for the judgement, or GAME_NO_DIRECTION */

  /*< private >*/
  GHookFunc changed;
  gpointer data;
  GCancellable *judging;    /* NULL until a judgement of the position is asked for */
  GameJudgement *judgement; /* NULL until it has come */
} GameExercise;

/* `changed` is called with `data` after each slide and each retry. */
GameExercise *game_exercise_new (const GameChallenge *challenge, GHookFunc changed, gpointer data);
void game_exercise_free (GameExercise *self);

/* Returns FALSE if no tile would move. While a slide is being judged, others are dropped. */
gboolean game_exercise_slide (GameExercise *self, GameDirection direction);

/* Takes a wrong slide back. At any other time it starts again, with fresh tiles to come. */
void game_exercise_retry (GameExercise *self);
