#pragma once

#include "game-autoplay.h"
#include "game-habit-tracker.h"
#include "game-hint.h"
#include "game-options.h"
#include "game-scoreboard.h"
#include "game-warner.h"

#define GAME_TYPE_SESSION (game_session_get_type ())

/* The running game without a widget, and the model that the window's views follow. It belongs to
 * the main thread.
 *
 * The settings follow the size and rules of the board. When someone else changes them, the game in
 * progress of that kind comes up. Every function that brings up another game only asks GameLoader
 * for it, and "game-id" says when it has come.
 *
 * Read-only properties:
 *   board, scoreboard, hint  parts that the session owns; they are never replaced
 *   game-id        notified when another game has come up, after the board's commit has ended
 *   loading        the cancellable GameProgress of a game that is about to come up, or NULL
 *   move-duration  how many milliseconds a move should take on screen
 *
 * Signals:
 *   line-kept (id, n_moves)  a move has replaced undone ones, which are now a past game
 *   deleted (id)             a game has been deleted
 *   failed (GError *)        a game could not be opened or resumed
 */
G_DECLARE_FINAL_TYPE (GameSession, game_session, GAME, SESSION, GObject)

/* Starts with `opened` if that is not NULL, else with the game that the options ask for, else with
 * the one played last. The games are under $XDG_DATA_HOME/twenty48. Until that game has come up,
 * the board holds a stand-in, so that a window can be built meanwhile. */
GameSession *
game_session_new (GSettings *settings, const GameOptions *options, GameHistory *opened);

/* Starts a game of the board's kind, unless the options, which may be NULL, say otherwise.
 * After a finished daily game, it leads back to the ordinary game in progress. */
void game_session_new_game (GameSession *self, const GameOptions *options);

/* Starts another game from the position that this one was given. */
void game_session_start_over (GameSession *self);

/* Brings up that day's game: the try under way, or else a new one. */
void game_session_play_day (GameSession *self, GameDay day);

/* Both bring up the ordinary game in progress of that kind, or a new one. The second leaves a daily
 * game on the board if it has that kind already. */
void game_session_play_kind (GameSession *self, GameKind kind);
void game_session_set_kind (GameSession *self, GameKind kind);
GameKind game_session_get_kind (GameSession *self);

/* Plays a game that has been read from a file. The session takes a reference to it. */
void game_session_open (GameSession *self, GameHistory *history);

/* Reads a GFile or a GInputStream in the background, and plays it. With the options of a command
 * line, a position is Classic unless they name other rules; with NULL, it gets the board's rules.
 */
void game_session_read (GameSession *self, GObject *source, const GameOptions *options);

/* Starts a game of its own from the moves before the history's cursor. */
void game_session_play_from (GameSession *self, const GameHistory *history);

void game_session_resume (GameSession *self, const char *id);

/* Like g_action_map_add_action_entries(), for stateless actions that concern the game on the board.
 * While a game is loading they are deferred until it has come up, and dropped if it does not.
 * `data` is a GObject. */
void game_session_add_actions (GameSession *self,
                               GActionMap *map,
                               const GActionEntry *entries,
                               guint n_entries,
                               gpointer data);

/* Defers actions from now on, for a game that will be asked for in a moment. If it is not, cancel
 * "loading". */
void game_session_expect_game (GameSession *self);

/* Deleting the current game starts a new one, unless another is loading. */
gboolean game_session_delete (GameSession *self, const char *id, GError **error);

/* The id is empty while the board holds no stored game. */
const char *game_session_get_game_id (GameSession *self);

GameAutosave *game_session_get_autosave (GameSession *self);
GameScoreboard *game_session_get_scoreboard (GameSession *self);
GameBoard *game_session_get_board (GameSession *self);
GameLibrary *game_session_get_library (GameSession *self);
GameHabitTracker *game_session_get_habits (GameSession *self);
GameHint *game_session_get_hint (GameSession *self);
GameWarner *game_session_get_warner (GameSession *self);
GameAutoplay *game_session_get_autoplay (GameSession *self);
GameProgress *game_session_get_loading (GameSession *self);
GSettings *game_session_get_settings (GameSession *self);
guint game_session_get_move_duration (GameSession *self);

/* What the player should know about how this game came up, such as that its file was damaged. */
const char *game_session_get_warning (GameSession *self);

/* The id of the game that this one pushed into the list, or NULL. */
const char *game_session_get_previous_id (GameSession *self);

/* GNOME 2048's saved game, if one is in progress and this is the first game of the first start. */
GFile *game_session_get_gnome_save (GameSession *self);
