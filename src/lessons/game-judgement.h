#pragma once

#include "game-estimate.h"
#include "game-odds.h"
#include "game-reason.h"

/* The one place where a position is judged. Hints, warnings, lessons and exercises all ask it. */

typedef enum
{
  GAME_GRADE_BLOCKED,
  GAME_GRADE_RISKY,
  GAME_GRADE_FINE,
  GAME_GRADE_BEST,
} GameGrade;

/* What the figures of a judgement rest on. */
typedef enum
{
  GAME_BASIS_ESTIMATE,
  GAME_BASIS_ODDS,

  /* The position has odds, but they are not at hand. The estimate names a best slide, and is too
   * often wrong in endgames to call another one risky. */
  GAME_BASIS_UNSOLVED,
  GAME_BASIS_TOO_LARGE,
} GameBasis;

/* Endgames on 4×4 up to this target take a second or two to solve. Larger ones may run into the
 * memory limit, so work on a whole game passes them by. */
#define GAME_MAX_ROUTINE_TARGET 8

/* How far a worker goes. */
typedef enum
{
  GAME_DEPTH_FULL,     /* as game_judgement_compute() */
  GAME_DEPTH_AT_ONCE,  /* the same grades, but rougher risks, and only odds that are at hand */
  GAME_DEPTH_PREPARED, /* solved, and ranked quickly: what a warning needs first */
} GameDepth;

/* It owns no memory: copy it by assignment. The arrays go by direction. */
typedef struct
{
  GamePosition position;
  GameRules rules;
  GameBasis basis;
  GameDirection best;
  GameDirection ranking[GAME_N_DIRECTIONS]; /* the legal slides, the best first */
  GameGrade grades[GAME_N_DIRECTIONS];

  /* In percent: the chance of missing the target of the odds, or else as game-risk.h defines it. */
  guint risks[GAME_N_DIRECTIONS];
  guint horizon;

  GameEstimate estimate;
  GameOdds odds; /* its target has no tile unless the position has odds */
} GameJudgement;

/* The position must have a legal slide. It always gets the same judgement, on any thread. That
 * takes a small fraction of a second, or some seconds where odds have to be solved first. Returns
 * FALSE if cancelled. */
gboolean game_judgement_compute (GameJudgement *self,
                                 const GamePosition *position,
                                 GameRules rules,
                                 GCancellable *cancellable);

/* The first step alone, without the play-outs. At the normal effort it finds the same best slide,
 * and what it calls risky is risky. */
gboolean game_judgement_rank (GameJudgement *self,
                              const GamePosition *position,
                              GameRules rules,
                              GameEffort effort,
                              gboolean may_solve,
                              GCancellable *cancellable);

/* Whether a slide is so risky that it deserves a warning. If so, this fills in the judgement as
 * game_judgement_rank() does. It never solves, and mostly takes a twentieth of a millisecond. */
gboolean game_judgement_warns (GameJudgement *self,
                               const GamePosition *position,
                               GameRules rules,
                               GameDirection direction);

/* Judges on a worker thread, with a copy of the position. Free the result with
 * g_free(). It is NULL once the cancellable is cancelled, even if the work had already ended. */
void game_judgement_compute_async (const GamePosition *position,
                                   GameRules rules,
                                   GameDepth depth,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer data);
GameJudgement *game_judgement_compute_finish (GAsyncResult *result);

/* Whether the slide is fine or the best. */
gboolean game_judgement_accepts (const GameJudgement *self, GameDirection direction);

/* Tells why a slide is risky, by a reason of that GameHabit if one holds. Returns the accepted
 * slide with which the reason compares it. */
GameDirection game_judgement_explain (const GameJudgement *self,
                                      GameDirection risky,
                                      int habit,
                                      GameReason *reason);

/* Returns the risky slide with the highest risk, or GAME_NO_DIRECTION. */
int game_judgement_get_riskiest (const GameJudgement *self);
