#pragma once

#include "game-board-view.h"
#include "game-session.h"

#define GAME_TYPE_REPLAY_VIEW (game_replay_view_get_type ())

/* Steps, plays and scrubs through a game on a board of its own. Play from Here closes its window.
 *
 * Properties:
 *   session      where Play from Here starts its game
 *   board        the game to show; the view moves its cursor
 *   timeline     the read-only GtkAdjustment of the number of moves made, which the board follows
 *   mark         as in GameBoardView
 *   caption      a line below the board, which takes no room until it is set
 *   looks-ahead  whether the heading names the move to come, which the caption is then about
 *
 * CSS node: box.replay
 */
G_DECLARE_FINAL_TYPE (GameReplayView, game_replay_view, GAME, REPLAY_VIEW, GtkBox)

/* Pauses too. */
void game_replay_view_show_move (GameReplayView *self, guint move);
