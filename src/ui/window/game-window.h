#pragma once

#include "game-message-view.h"
#include "game-session.h"

#include <gtk/gtk.h>

#define GAME_TYPE_WINDOW (game_window_get_type ())

/* The main window. Keys, buttons and swipes all reach the board through its action "win.move". */
G_DECLARE_FINAL_TYPE (GameWindow, game_window, GAME, WINDOW, GtkApplicationWindow)

/* Keeps a reference to the session. The application may be NULL. */
GtkWindow *game_window_new (GtkApplication *application, GameSession *session);

/* The window owns both. */
GameSession *game_window_get_session (GameWindow *self);
GameMessageView *game_window_get_message_view (GameWindow *self);
