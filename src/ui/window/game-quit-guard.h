#pragma once

#include "game-message-view.h"
#include "game-session.h"

/* Keeps moves from being lost while saving fails: the desktop is asked to hold a logout, and the
 * window asks before it closes. It also gives the window the action "save-copy", since a game that
 * has been copied as it stands needs no question. The window must own the other two. */
void game_quit_guard_attach (GtkWindow *window, GameSession *session, GameMessageView *message);
