#pragma once

#include "game-estimate.h"
#include "game-reason.h"

/* The one place where a position is judged. Hints, lessons and exercises all ask it. */

typedef enum
{
  GAME_GRADE_BLOCKED,
  GAME_GRADE_RISKY,
  GAME_GRADE_FINE,
  GAME_GRADE_BEST,
} GameGrade;

/* It owns no memory: copy it by assignment. The arrays go by direction. */
typedef struct
{
  GamePosition position;
  GameRules rules;
  GameDirection best;
  GameGrade grades[GAME_N_DIRECTIONS];

  guint risks[GAME_N_DIRECTIONS]; /* in percent, as game-risk.h defines them */
  guint horizon;
  GameEstimate estimate;
} GameJudgement;

/* The position must have a legal slide. It always gets the same judgement, on any thread, and that
 * takes a small fraction of a second. Returns FALSE if cancelled. */
gboolean game_judgement_compute (GameJudgement *self,
                                 const GamePosition *position,
                                 GameRules rules,
                                 GCancellable *cancellable);

/* The same on a worker thread, with a copy of the position. Free the result with g_free(). It is
 * NULL once the cancellable is cancelled, even if the work had already ended. */
void game_judgement_compute_async (const GamePosition *position,
                                   GameRules rules,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer data);
GameJudgement *game_judgement_compute_finish (GAsyncResult *result);

/* Whether the slide is fine or the best. */
gboolean game_judgement_accepts (const GameJudgement *self, GameDirection direction);

/* Tells why a slide is risky. Returns the accepted slide with which the reason compares it. */
GameDirection
game_judgement_explain (const GameJudgement *self, GameDirection risky, GameReason *reason);

/* Returns the risky slide with the highest risk, or GAME_NO_DIRECTION. */
int game_judgement_get_riskiest (const GameJudgement *self);
