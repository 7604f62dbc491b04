#pragma once

#include "game-history.h"
#include "game-judgement.h"

/* Raise this whenever a game would get other lessons, so that kept ones are made anew. */
#define GAME_LESSONS_VERSION 3

#define GAME_MAX_LESSONS 5
#define GAME_MAX_RISK_SAMPLES 64

/* A move that raised the risk of losing, beside one that would have been safer. */
typedef struct
{
  guint move; /* the number of moves before it; players see one more */
  GamePosition before;
  GameDirection played;
  GameDirection better;
  guint risk_played; /* in percent */
  guint risk_better;
  guint horizon;
  GameReason reason;
  GameExponent target; /* if this is not 0, the risks are the exact chances of missing that tile */
} GameLesson;

/* How a game is told as a whole. */
typedef enum
{
  /* Without lessons. */
  GAME_STORY_NO_MOVES,
  GAME_STORY_NEVER_AT_RISK,
  GAME_STORY_WELL_PLAYED,   /* won, or not over */
  GAME_STORY_BAD_LUCK,      /* lost, and one new tile made the risk leap */
  GAME_STORY_FILLED_SLOWLY, /* lost, without such a leap */

  /* With lessons. */
  GAME_STORY_STILL_GOING,
  GAME_STORY_WON,
  GAME_STORY_LOST_BY_LESSONS,
} GameStory;

typedef struct
{
  guint move;    /* the number of moves before it */
  guint percent; /* the risk after its slide */
} GameRiskSample;

/* What a game can teach. It owns no memory: copy it by assignment. */
typedef struct
{
  guint n_moves;
  guint horizon;
  GameStory story;
  guint turning_move; /* that of the gravest lesson, or the one whose new tile was bad luck */

  guint n_lessons;
  GameLesson lessons[GAME_MAX_LESSONS]; /* the gravest first */

  /* In the order of their moves. The first move, the last and each lesson are among them. */
  guint n_samples;
  GameRiskSample samples[GAME_MAX_RISK_SAMPLES];

  const GError *weights_error; /* as in GameEstimate; lessons that have one are not worth keeping */
} GameLessons;

/* Goes through all the turns of a history, which nobody may change meanwhile. It blocks, on any
 * thread, and works on all cores; the result does not depend on their number. Pass a GameProgress
 * as the cancellable to follow it. Returns FALSE if cancelled. */
gboolean
game_lessons_compute (GameLessons *self, const GameHistory *history, GCancellable *cancellable);

/* Makes the lesson of a risky slide, and leaves `move` at 0. Returns FALSE for any other slide. */
gboolean game_lesson_init (GameLesson *self, const GameJudgement *judgement, GameDirection played);
