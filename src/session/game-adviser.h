#pragma once

#include "game-advice.h"
#include "game-board.h"

#define GAME_TYPE_ADVISER (game_adviser_get_type ())

/* Asks the coach about a board without keeping the main thread waiting. It emits
 *
 *   advised (const GameAdvice *)
 *
 * unless the board has changed since the question, or the adviser has been cancelled or dropped.
 */
G_DECLARE_FINAL_TYPE (GameAdviser, game_adviser, GAME, ADVISER, GObject)

GameAdviser *game_adviser_new (GameBoard *board);

/* Takes the place of an earlier question. The game must not be over. */
void game_adviser_ask (GameAdviser *self);
void game_adviser_cancel (GameAdviser *self);
