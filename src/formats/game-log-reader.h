#pragma once

#include "game-history.h"

/* Reads the game file format by replaying it, a piece at a time, so that a file never has to be in
 * memory. After an error, feed it no more. */
typedef struct _GameLogReader GameLogReader;

/* Whether a file that starts with this text is meant to be a game file. */
gboolean game_log_reader_recognizes (const char *start);

GameLogReader *game_log_reader_new (void);

/* Returns a reader that checks only the number of moves, many times faster, and has no history. */
GameLogReader *game_log_reader_new_counting (void);

void game_log_reader_free (GameLogReader *self);

gboolean
game_log_reader_feed (GameLogReader *self, const char *bytes, gsize n_bytes, GError **error);
gboolean game_log_reader_finish (GameLogReader *self, GError **error);

/* Returns the game up to the first error, or NULL if not even its start could be read. */
GameHistory *game_log_reader_steal_history (GameLogReader *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GameLogReader, game_log_reader_free)
