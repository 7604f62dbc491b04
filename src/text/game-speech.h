#pragma once

#include "game-change.h"
#include "game-state.h"

/* The board in words, for screen readers. */

/* "Made 16, 8. New 2 at row 1, column 3.", and then the win or the loss if one is due. */
char *game_speech_describe_change (const GameChange *change, const GameState *after);

/* The score, the board, and the win or the loss: for a game that has just come up. */
char *game_speech_describe_game (const GameState *state);

char *game_speech_describe_cell (const GamePosition *position, GameCell cell); /* its name */
char *game_speech_describe_row (const GamePosition *position, guint8 row); /* "Row 1: 2, empty." */
char *game_speech_describe_column (const GamePosition *position, guint8 column);
char *game_speech_describe_board (const GamePosition *position);
char *game_speech_describe_marks (const GamePosition *position, const guint8 *is_marked);
char *game_speech_describe_score (const GameState *state);
