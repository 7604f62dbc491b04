#pragma once

#include "game-history.h"

/* The longest line of a game file is a position of 256 tiles with 16 digits each. */
#define GAME_MAX_LINE_LENGTH 8192

/* Reads the game file format by replaying it, a piece at a time, so that a file never has to be in
 * memory. It starts zeroed. After an error, feed it no more. */
typedef struct
{
  gboolean only_counts; /* set it to check the number of moves alone, which is many times faster */
  GameHistory *history; /* the game up to the first error; NULL until its position has been read */

  /*< private >*/
  guint64 version; /* 0 until the first line has been read */
  GameSetup setup;
  GameState state; /* at the cursor, unless an undo or a redo has come since */
  gboolean has_clock;
  gint64 counted_moves;
  GameState *recent; /* the states near the cursor; NULL until a move follows an undo */

  guint64 n_ended; /* the lines before the present one */
  gboolean after_return;
  gsize length;
  char line[GAME_MAX_LINE_LENGTH + 1]; /* in lower case, with single spaces and none at its start */
} GameLogReader;

/* Whether a file that starts with this text is meant to be a game file. */
gboolean game_log_reader_recognizes (const char *start);

gboolean
game_log_reader_feed (GameLogReader *self, const char *bytes, gsize n_bytes, GError **error);
gboolean game_log_reader_finish (GameLogReader *self, GError **error);
void game_log_reader_clear (GameLogReader *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GameLogReader, game_log_reader_clear)
