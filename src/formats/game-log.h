#pragma once

#include "game-history.h"

/* Writes the game file format, which data/formats.md specifies. A file only ever grows by lines. */

#define GAME_LOG_SIGNATURE "Twenty48 game, format"
#define GAME_LOG_VERSION 2
#define GAME_LOG_SUFFIX ".twenty48"

/* Appends a whole file, in the newest format. */
void game_log_append_game (GString *log, const GameHistory *history);

/* The same for a file that leaves the player's store: in format 1, which has no notes. */
void game_log_append_copy (GString *log, const GameHistory *history);

void game_log_append_turn (GString *log, const GameTurn *turn);

/* Appends the undos or redos that take the cursor from one move to another. */
void game_log_append_seek (GString *log, guint from, guint to);

/* Appends what has changed between the two. */
void
game_log_append_metadata (GString *log, const GameMetadata *before, const GameMetadata *metadata);

/* By the bits of GameAssists, up to a NULL. */
extern const char *const game_log_assist_names[];
