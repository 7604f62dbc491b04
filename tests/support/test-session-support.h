#pragma once

#include "game-session.h"
#include "game-statistics.h"

/* Settings at their defaults, in a memory backend of their own. */
GSettings *test_settings_new (void);

/* Reads options from a command line such as "--size 3 --seed 1". */
GameOptions test_options (const char *command_line);

/* Waits until the game that was asked for has come up. The functions that start a session do. */
void test_wait (GameSession *session);

/* Asks for a hint on the board, as the window does. */
void test_request_hint (GameSession *session);

GameSession *test_session_new (GSettings *settings, const char *command_line);

/* Each start has fresh settings, so that only the store can bring a game back. */
GameSession *test_start (const char *options);
void test_restart (GameSession **session);

/* Makes that many moves, or fewer if the game ends. */
void test_play (GameSession *session, guint n_moves);

/* These are about the current game. */
const GameHistory *test_get_history (GameSession *session);
char *test_get_id (GameSession *session);
char *test_get_path (GameSession *session);
guint64 test_get_best (GameSession *session);
void test_reset_best (GameSession *session);

/* Whether everything is on the disk. */
gboolean test_is_saved (GameSession *session);

/* These scan the store first. The statistics are those of the current game's kind. */
GListModel *test_list_games (GameSession *session);
guint test_count_games (GameSession *session);
guint test_get_streak (GameSession *session);
GameStatistics *test_get_statistics (GameSession *session, gboolean assisted);

void test_assert_file_holds (const char *path, const GameHistory *history);

/* Puts the store of a folder of tests/fixtures into the test's home. */
void test_copy_store (const char *name);
