#pragma once

#include "game-judgement.h"

#define GAME_TYPE_HINT (game_hint_get_type ())

/* The judgement of a position, computed on a worker thread. Its owner withdraws it when the
 * position changes, which also drops an answer that is still on its way.
 *
 * The read-only property "direction" is the best GameDirection, or GAME_NO_DIRECTION.
 */
G_DECLARE_FINAL_TYPE (GameHint, game_hint, GAME, HINT, GObject)

GameHint *game_hint_new (void);

/* The position must have a move. */
void game_hint_request (GameHint *self, const GamePosition *position, GameRules rules);
void game_hint_withdraw (GameHint *self);

/* Returns NULL while there is no hint. */
const GameJudgement *game_hint_get_judgement (GameHint *self);
