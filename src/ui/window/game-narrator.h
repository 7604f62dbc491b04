#pragma once

#include "game-message-view.h"
#include "game-session.h"

/* Follows a session, and decides what the message view says about it: it introduces each game, and
 * tells of hints, records and failures. The session must outlive the view. */
void game_narrator_attach (GameSession *session, GameMessageView *view);
