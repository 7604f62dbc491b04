#pragma once

#include "game-board.h"
#include "game-lessons.h"
#include "game-library.h"

typedef enum
{
  GAME_PRACTICE_LOADING,
  GAME_PRACTICE_EMPTY, /* there is no lesson to practise */
  GAME_PRACTICE_ASKING,
  GAME_PRACTICE_ANSWERED,
  GAME_PRACTICE_FINISHED,
} GamePracticeStage;

#define GAME_TYPE_PRACTICE_STAGE (game_practice_stage_get_type ())
GType game_practice_stage_get_type (void);

#define GAME_TYPE_PRACTICE (game_practice_get_type ())

/* One round of practice on the boards of lessons. Any slide that is about as safe as the safest is
 * right. It has a GameBoard of its own, and changes no game. It belongs to the main thread.
 *
 * Read-only properties:
 *   stage  a GamePracticeStage
 *   board  the GameBoard with the question, on which a safe answer is played; NULL before the first
 */
G_DECLARE_FINAL_TYPE (GamePractice, game_practice, GAME, PRACTICE, GObject)

/* Takes the lessons of one game. */
GamePractice *game_practice_new_for_report (const GameLessons *report, GameRules rules);

/* Takes the lessons of all the player's own games that have been reviewed. */
GamePractice *game_practice_new_for_library (GameLibrary *library);

/* Answers the question. The stage changes at once, or when a worker has found the risks. Returns
 * FALSE if no tile would move, which is no answer. */
gboolean game_practice_slide (GamePractice *self, GameDirection direction);

/* Goes from an answer to the next question, or to the end. */
void game_practice_advance (GamePractice *self);

GamePracticeStage game_practice_get_stage (GamePractice *self);
GameBoard *game_practice_get_board (GamePractice *self);

/* Counts the boards that still need a right answer. */
guint game_practice_count_remaining (GamePractice *self);

/* Both are for the stage GAME_PRACTICE_ANSWERED. */
const GameJudgement *game_practice_get_risks (GamePractice *self);
GameDirection game_practice_get_answer (GamePractice *self);
