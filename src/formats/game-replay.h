#pragma once

#include "game-history.h"

/* Reads the replays of the site 2048verse, which data/formats.md specifies. */

/* The longest game fits: each of its moves takes three characters of two bytes at most. */
#define GAME_MAX_REPLAY_BYTES ((gsize) 64 * 1024 * 1024)

/* Whether a file that starts with these bytes has the header of a replay. */
gboolean game_replay_recognizes (const char *start);

gboolean game_replay_check_length (guint64 n_bytes, GError **error);

/* `bytes` are ISO 8859-1 or UTF-8, and game_replay_recognizes() must be true of them. The game is
 * at its last move, has no assists, and is the same game each time. */
GameHistory *game_replay_parse (const char *bytes, GError **error);
