#pragma once

#include "game-message-view.h"
#include "game-session.h"

/* Gives a window all that brings a game in or takes one out: the actions open, open-uri, save-copy,
 * copy, copy-result and paste, and dropping a file or text on it. The window must own the other
 * two. */
void game_file_actions_attach (GtkWindow *window, GameSession *session, GameMessageView *message);
