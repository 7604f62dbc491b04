#pragma once

#include <glib.h>

/* The longest line of a game file is a position of 256 tiles with 16 digits each. */
#define GAME_MAX_LINE_LENGTH 8192

/* Gets a line that is not blank, in lower case, with single spaces and none at its ends. It may
 * write into the line. */
typedef gboolean (*GameLineFunc) (gpointer data, char *line, GError **error);

/* Cuts a stream of bytes into lines, in constant memory. Set `func` and `data`, and zero
 * the rest. */
typedef struct
{
  GameLineFunc func;
  gpointer data;
  guint64 n_ended; /* the lines before the present one */

  /*< private >*/
  gboolean after_return;
  gsize length;
  char line[GAME_MAX_LINE_LENGTH + 1];
} GameSplitter;

gboolean game_splitter_feed (GameSplitter *self, const char *bytes, gsize n_bytes, GError **error);

/* Passes on a last line that has no line end. */
gboolean game_splitter_finish (GameSplitter *self, GError **error);
