#pragma once

#include "game-board.h"
#include "game-options.h"

#include <gio/gio.h>

#define GAME_TYPE_SESSION (game_session_get_type ())

/* Owns the window's board and ties it to what is stored. It belongs to the main thread.
 *
 * The settings always hold the size and rules of the board: starting a game writes them, and
 * changing them starts a game. The best score is up to date before any other handler of the
 * board's "changed" signal runs.
 */
G_DECLARE_FINAL_TYPE (GameSession, game_session, GAME, SESSION, GObject)

/* The settings supply whatever the options, which may be NULL, leave open. */
GameSession *game_session_new (GSettings *settings, const GameOptions *options);
void game_session_new_game (GameSession *self, const GameOptions *options);

/* The session owns both, and never replaces them. */
GameBoard *game_session_get_board (GameSession *self);
GSettings *game_session_get_settings (GameSession *self);

guint64 game_session_get_best (GameSession *self);

/* Whether this game has beaten the best score of an earlier one. */
gboolean game_session_has_new_best (GameSession *self);
