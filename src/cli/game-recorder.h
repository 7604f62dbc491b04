#pragma once

#include "game-board.h"

/* What --save does: keeps a file in step with a board, so that killing the program loses
 * no move. */
typedef struct _GameRecorder GameRecorder;

/* Replaces the file with the game, once. Unless that is `source`, the file that the game came
 * from, what it held is kept as "PATH~". */
gboolean
game_recorder_write (GameHistory *history, const char *path, const char *source, GError **error);

/* Does the same with the board's game, and then adds each change to the file. */
GameRecorder *
game_recorder_new (GameBoard *board, const char *path, const char *source, GError **error);

/* Waits until the game is on the disk, and frees the recorder. */
gboolean game_recorder_finish (GameRecorder *self, GError **error);
