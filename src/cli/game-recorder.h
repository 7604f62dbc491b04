#pragma once

#include "game-board.h"

/* What --save does: keeps a file in step with a board, so that killing the program loses no move.
 */
typedef struct _GameRecorder GameRecorder;

/* Replaces the file with the board's game. Unless that is `source`, the file that the game came
 * from, what it held is kept as "PATH~". */
GameRecorder *
game_recorder_new (GameBoard *board, const char *path, const char *source, GError **error);

/* Waits until the game is on the disk, and frees the recorder. */
gboolean game_recorder_finish (GameRecorder *self, GError **error);
