#pragma once

#include "game-board-view.h"
#include "game-session.h"

#define GAME_TYPE_REPLAY_VIEW (game_replay_view_get_type ())

/* Steps, plays and scrubs through a game on a board of its own. Play from Here closes its window.
 *
 * CSS node: box.replay
 */
G_DECLARE_FINAL_TYPE (GameReplayView, game_replay_view, GAME, REPLAY_VIEW, GtkBox)

/* Call it once, when the view is in its window. It moves the history's cursor. */
void game_replay_view_bind (GameReplayView *self, GameSession *session, GameHistory *history);

/* The view owns both. The timeline's value is the number of moves made; the board follows it. */
GtkAdjustment *game_replay_view_get_timeline (GameReplayView *self);
GameBoardView *game_replay_view_get_board_view (GameReplayView *self);

/* Pauses too. */
void game_replay_view_show_move (GameReplayView *self, guint move);

/* A line below the board, for which there is no room until this is first called. */
void game_replay_view_set_caption (GameReplayView *self, const char *text);
