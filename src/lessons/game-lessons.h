#pragma once

#include "game-history.h"
#include "game-reason.h"
#include "game-risk.h"

/* Raise this whenever a game would get another report, so that stored ones are made anew. */
#define GAME_REPORT_VERSION 2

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

  /* The reason whose lessons add the most risk, or OTHER if no lesson has one. */
  GameReasonKind habit;

  guint n_lessons;
  GameLesson lessons[GAME_MAX_LESSONS]; /* the gravest first */

  /* In the order of their moves. The first move, the last and each lesson are among them. */
  guint n_samples;
  GameRiskSample samples[GAME_MAX_RISK_SAMPLES];

  const GError *weights_error; /* as in GameAdvice; a report that has one is not worth keeping */
} GameReport;

/* Called on the thread that computes the report, with a fraction that rises to 1. */
typedef void (*GameProgressFunc) (double fraction, gpointer data);

/* Studies all the turns of a history, which nobody may change meanwhile. It blocks, on any thread,
 * and lets `n_threads` others work, or one for each core if that is 0. The report does not depend
 * on their number. `progress` may be NULL. Returns FALSE if cancelled. */
gboolean game_report_compute (GameReport *self,
                              const GameHistory *history,
                              guint n_threads,
                              GameProgressFunc progress,
                              gpointer progress_data,
                              GCancellable *cancellable);

/* Compares a direction with a safe one, and leaves `move` at 0. For the position and the move
 * of a report's lesson it gives that very lesson. Returns FALSE if `played` is safe or blocked. */
gboolean game_lesson_init (GameLesson *self, const GameRisks *risks, GameDirection played);
