#pragma once

#include "game-autoplay.h"
#include "game-hint.h"
#include "game-library.h"
#include "game-options.h"
#include "game-statistics.h"

#define GAME_TYPE_SESSION (game_session_get_type ())

/* The running game without a widget, and the model that the window's views follow. It belongs to
 * the main thread.
 *
 * The settings follow the size and rules of the board. When someone else changes them, the game in
 * progress of that kind comes up. A small game comes up at once, and a large one when "loading"
 * ends.
 *
 * Read-only properties:
 *   board, library, hint, autoplay, clock  the parts that the session owns; they are never replaced
 *   game-id        notified when another game has come up, after the board's commit has ended
 *   new-best       whether this game has beaten the best score of an earlier one
 *   assisted       whether this game has had help
 *   from-file      whether it was opened, and counts toward no record
 *   loading        the cancellable GameProgress of a game that is about to come up, or NULL
 *   move-duration  how many milliseconds a move should take on screen
 *
 * Signals:
 *   became-assisted ()             the game has just had its first help
 *   passed-best ()                 its score has just passed the Best, for the first time
 *   line-kept (id, n_moves)        a move has replaced undone ones, which are now a past game
 *   deleted (id)                   a game has been deleted
 *   failed (GError *)              a game could not be opened or resumed
 */
G_DECLARE_FINAL_TYPE (GameSession, game_session, GAME, SESSION, GObject)

/* Starts with `opened` if that is not NULL, else with the game that the options ask for, else with
 * the one played last. The games are under $XDG_DATA_HOME/twenty48. */
GameSession *
game_session_new (GSettings *settings, const GameOptions *options, GameHistory *opened);

/* Starts a game of the board's kind, unless the options, which may be NULL, say otherwise. */
void game_session_new_game (GameSession *self, const GameOptions *options);

/* Starts another game from the position that this one was given. The new tiles differ, unless the
 * seed was chosen. */
void game_session_start_over (GameSession *self);
gboolean game_session_can_start_over (GameSession *self);

/* Brings up today's daily game: the try in progress, or else a new one. */
void game_session_play_daily (GameSession *self);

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

/* The game must not be over. The answer comes as the "direction" of "hint". */
void game_session_request_hint (GameSession *self);

/* Call it when the player is about to see the review of a stored game. That counts as a hint,
 * unless the game is over. */
void game_session_record_review (GameSession *self, const char *id, const GameHistory *history);

/* Lets a game from a file count toward the records. */
void game_session_count_as_mine (GameSession *self);

/* Deleting the current game starts a new one. */
gboolean game_session_delete (GameSession *self, const char *id, GError **error);

GameBoard *game_session_get_board (GameSession *self);
GameLibrary *game_session_get_library (GameSession *self);
GameHint *game_session_get_hint (GameSession *self);
GameAutoplay *game_session_get_autoplay (GameSession *self);
GameProgress *game_session_get_loading (GameSession *self);
GSettings *game_session_get_settings (GameSession *self);

/* What the player should know about how this game came up, such as that its file was damaged. */
const char *game_session_get_warning (GameSession *self);

/* The id of the game that this one pushed into the list, or NULL. */
const char *game_session_get_previous_id (GameSession *self);

/* GNOME 2048's saved game, if one is in progress and this is the first game of the first start. */
GFile *game_session_get_gnome_save (GameSession *self);

/* Where this game stands among those that the library listed last. */
GameRank game_session_get_rank (GameSession *self);

gboolean game_session_has_new_best (GameSession *self);
