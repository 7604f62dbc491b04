#pragma once

#include "game-change.h"

#include <glib-object.h>

#define GAME_TYPE_BOARD (game_board_get_type ())

/* The game that every front end plays through. It belongs to the main thread.
 *
 * A change is first staged, which nobody can observe, and then committed or discarded. A commit
 * installs everything and then emits, in this order:
 *
 *   save (const GameChange *)     once, for whoever stores the game
 *   changed (const GameChange *)  once, for everyone else
 *   won ()                        if the move made the goal tile; a game is won only once
 *   lost ()                       otherwise, if no move is left
 *   notify                        for rows, columns, goal, score, moves and over, where changed
 *
 * So a move is saved before it is drawn or printed. No other order may matter: a handler must not
 * rely on another handler of the same signal. Handlers may read the board but not change it.
 */
G_DECLARE_FINAL_TYPE (GameBoard, game_board, GAME, BOARD, GObject)

GameBoard *game_board_new (const GameSetup *setup);

/* Takes a reference to the history, which from then on only the board may move or extend. */
GameBoard *game_board_new_for_history (GameHistory *history);

/* Stages another game, of any size. */
void game_board_load (GameBoard *self, GameHistory *history);

/* Stages the game as it stood after that many moves. A step of one move keeps the tiles'
 * identities. Returns FALSE, staging nothing, if there is no such move or it is the present one. */
gboolean game_board_seek (GameBoard *self, gint64 move);

/* Stages a slide. Returns FALSE, staging nothing, if the game is over or no tile would move. */
gboolean game_board_move (GameBoard *self, GameDirection direction);

/* Stages the new tiles that follow the staged slide. */
void game_board_cycle (GameBoard *self);

/* Stages these new tiles instead. They must go into free cells. */
void game_board_put_tiles (GameBoard *self, const GameNewTiles *tiles);

/* Both do nothing when nothing is staged. A slide is never committed without its new tiles: if they
 * are not staged yet, committing stages them. */
void game_board_commit (GameBoard *self);
void game_board_discard (GameBoard *self);

/* A whole turn: move, cycle and commit. Returns what game_board_move() did. */
gboolean game_board_play (GameBoard *self, GameDirection direction);

/* Both seek by one move and commit, and return whether they could. Undo makes a game assisted. */
gboolean game_board_undo (GameBoard *self);
gboolean game_board_redo (GameBoard *self);

/* These show the committed game. The board owns what they return, until its next commit. */
const GameState *game_board_get_state (GameBoard *self);
const GameHistory *game_board_get_history (GameBoard *self);
const GameTile *game_board_get_tiles (GameBoard *self, guint *n_tiles);
guint64 game_board_get_goal (GameBoard *self);
gboolean game_board_is_over (GameBoard *self);

/* If the last commit was a move that replaced undone moves worth keeping, this returns the game as
 * it was with all of those made. Otherwise it returns NULL. Take a reference to keep it. */
GameHistory *game_board_get_replaced_line (GameBoard *self);
