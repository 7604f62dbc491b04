#pragma once

#include "game-board.h"
#include "game-tip.h"

#define GAME_TYPE_HINT (game_hint_get_type ())

/* The coach's tip for a board, computed on a worker thread. Any change to the board withdraws it,
 * and drops an answer that is still on its way.
 *
 * The read-only property "direction" is the tip's GameDirection, or GAME_NO_DIRECTION.
 */
G_DECLARE_FINAL_TYPE (GameHint, game_hint, GAME, HINT, GObject)

GameHint *game_hint_new (GameBoard *board);

/* The game must not be over. */
void game_hint_request (GameHint *self);
void game_hint_withdraw (GameHint *self);

/* Returns NULL while there is no hint. */
const GameTip *game_hint_get_tip (GameHint *self);
