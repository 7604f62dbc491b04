#pragma once

#include "game-board-view.h"
#include "game-message-view.h"
#include "game-session.h"

/* Lets the keys that slide activate "win.move", wherever the focus is in the board's window, and
 * has the message view answer those that mean nothing. Any key stops autoplay. */
void
game_keyboard_attach (GameSession *session, GameBoardView *board_view, GameMessageView *message);
