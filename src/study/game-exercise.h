#pragma once

#include "game-board.h"
#include "game-judgement.h"

/* What an exercise asks. It owns no memory: copy it by assignment. */
typedef struct
{
  GamePosition position;
  GameRules rules;
  GameExponent tile; /* the tile to make, or 0 if one good slide will do */
} GameChallenge;

typedef enum
{
  GAME_EXERCISE_ASKING,
  GAME_EXERCISE_WRONG, /* a wrong slide is on the board, until it is taken back */
  GAME_EXERCISE_SOLVED,
  GAME_EXERCISE_FAILED, /* the tile can no longer be made */
} GameExerciseState;

typedef struct
{
  guint n_tries; /* that were played to their end */
  guint n_successes;
  guint n_wrong_slides;
} GameTally;

#define GAME_TYPE_EXERCISE (game_exercise_get_type ())

/* Runs a challenge on a board of its own, so it changes no game and no record. The signal "changed"
 * tells of a new state. */
G_DECLARE_FINAL_TYPE (GameExercise, game_exercise, GAME, EXERCISE, GObject)

GameExercise *game_exercise_new (const GameChallenge *challenge);

/* Returns FALSE if no tile would move. While a worker judges the position, the first slide waits.
 */
gboolean game_exercise_slide (GameExercise *self, GameDirection direction);
void game_exercise_take_back (GameExercise *self);

GameBoard *game_exercise_get_board (GameExercise *self);
GameExerciseState game_exercise_get_state (GameExercise *self);
GameTally game_exercise_get_tally (GameExercise *self);

/* Gives the slide that was judged, and returns that judgement, or NULL if there is none. */
const GameJudgement *game_exercise_get_answer (GameExercise *self, GameDirection *direction);
