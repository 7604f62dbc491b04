#pragma once

#include "game-autoplay.h"
#include "game-hint.h"
#include "game-library.h"
#include "game-options.h"

#define GAME_TYPE_SESSION (game_session_get_type ())

/* The running game without a widget, and the model that the window's views follow. It belongs to
 * the main thread.
 *
 * The settings always hold the size and rules of the board: another game writes them, and changing
 * them brings up the game in progress of that kind.
 *
 * Read-only properties:
 *   board, library, hint, autoplay  the parts that the session owns; they are never replaced
 *   game-id        notified when another game has come up, after the board's commit has ended
 *   new-best       whether this game has beaten the best score of an earlier one
 *   move-duration  how many milliseconds a move should take on screen
 */
G_DECLARE_FINAL_TYPE (GameSession, game_session, GAME, SESSION, GObject)

/* Starts with `opened` if that is not NULL, else with the game that the options ask for, else with
 * the one played last. The games are under $XDG_DATA_HOME/twenty48. */
GameSession *
game_session_new (GSettings *settings, const GameOptions *options, GameHistory *opened);

/* The settings supply whatever the options, which may be NULL, leave open. */
void game_session_new_game (GameSession *self, const GameOptions *options);

/* Plays a game from a file or the clipboard. The session takes a reference to it. */
void game_session_open (GameSession *self, GameHistory *history);

/* Starts a game of its own from the moves before the history's cursor. */
void game_session_play_from (GameSession *self, const GameHistory *history);

gboolean game_session_resume (GameSession *self, const char *id, GError **error);

/* Deleting the current game starts a new one. */
gboolean game_session_delete (GameSession *self, const char *id, GError **error);

GameBoard *game_session_get_board (GameSession *self);
GameLibrary *game_session_get_library (GameSession *self);
GameHint *game_session_get_hint (GameSession *self);
GameAutoplay *game_session_get_autoplay (GameSession *self);
GSettings *game_session_get_settings (GameSession *self);

/* What the player should know about how this game came up, such as that its file was damaged. */
const char *game_session_get_warning (GameSession *self);

/* The id of the game that this one pushed into the list, or NULL. */
const char *game_session_get_previous_id (GameSession *self);

/* GNOME 2048's saved game, if there is one and this is the first game of the first start. */
GFile *game_session_get_gnome_save (GameSession *self);

gboolean game_session_has_new_best (GameSession *self);
