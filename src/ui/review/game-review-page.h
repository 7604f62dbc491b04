#pragma once

#include "game-page.h"
#include "game-session.h"

#define GAME_TYPE_REVIEW_PAGE (game_review_page_get_type ())

/* One game on a board of its own, with a timeline, and a card that explains the stop on show. The
 * stops are the lessons or, with the switch on Every Move, the engine's costliest moves.
 */
G_DECLARE_FINAL_TYPE (GameReviewPage, game_review_page, GAME, REVIEW_PAGE, GamePage)

typedef enum
{
  GAME_REVIEW_START_SUMMARY,
  GAME_REVIEW_START_REPLAY, /* at the history's cursor, with the focus on the timeline */
} GameReviewStart;

/* Takes a reference to the history, and moves its cursor. The lessons are kept under the id of the
 * stored game, unless that is NULL. */
GamePage *game_review_page_new (GameSession *session,
                                GameHistory *history,
                                const char *id,
                                GameReviewStart start);
