#pragma once

#include "game-message-view.h"
#include "game-session.h"

#define GAME_TYPE_NARRATOR (game_narrator_get_type ())

/* Follows a session, and decides what the message view says about it: it introduces each game, and
 * tells of hints, records, failures and the end. */
G_DECLARE_FINAL_TYPE (GameNarrator, game_narrator, GAME, NARRATOR, GObject)

/* Drop it before the view is disposed of. */
GameNarrator *game_narrator_new (GameSession *session, GameMessageView *view);
