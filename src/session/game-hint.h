#pragma once

#include "game-judgement.h"
#include "game-progress.h"

#define GAME_TYPE_HINT (game_hint_get_type ())

/* The judgement of a position, computed on a worker thread. Its owner withdraws it when the
 * position changes, which also drops an answer that is still on its way. Where odds have
 * to be solved, a second answer follows the first.
 *
 * The read-only property "direction" is the best GameDirection, or GAME_NO_DIRECTION. It is
 * notified for each answer.
 */
G_DECLARE_FINAL_TYPE (GameHint, game_hint, GAME, HINT, GObject)

GameHint *game_hint_new (void);

/* The position must have a move. */
void game_hint_request (GameHint *self, const GamePosition *position, GameRules rules);
void game_hint_withdraw (GameHint *self);

/* Returns NULL while there is no hint. */
const GameJudgement *game_hint_get_judgement (GameHint *self);

/* Returns NULL unless an answer is on its way. */
GameProgress *game_hint_get_progress (GameHint *self);
