#pragma once

#include "game-session.h"

#include <gtk/gtk.h>

#define GAME_TYPE_WINDOW (game_window_get_type ())

/* The main window, whose views follow its construct-only property "session". Keys, buttons and
 * swipes all reach the board through its action "win.move". */
G_DECLARE_FINAL_TYPE (GameWindow, game_window, GAME, WINDOW, GtkApplicationWindow)

/* The application may be NULL. */
GtkWindow *game_window_new (GtkApplication *application, GameSession *session);
