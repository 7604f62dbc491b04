#pragma once

#include "game-board.h"

#define GAME_TYPE_CLOCK (game_clock_get_type ())

/* The time played in the game on a board, as it ticks. It runs from a move until the player has
 * paused for a few seconds, so an idle game costs no wake-up.
 *
 * Properties:
 *   enabled  write-only: while FALSE, it does not tick
 *   seconds  read-only
 *   running  read-only
 */
G_DECLARE_FINAL_TYPE (GameClock, game_clock, GAME, CLOCK, GObject)

GameClock *game_clock_new (GameBoard *board);
