#pragma once

#include "game-history.h"
#include "game-notation.h"

#include <gio/gio.h>
#include <string.h>

/* Starts GLib's framework with warnings fatal, in the C locale and with a private home. */
void test_init (int *argc, char ***argv);

/* Adds a test that finds that home empty. */
void test_add (const char *path, GTestFunc func);

GamePosition test_position (const char *text);
GameSetup test_setup (const char *position, GameRules rules);
GameSetup test_fresh_setup (int rows, int columns, GameRules rules, guint64 seed);
GameSetup test_daily_setup (GameDay day);

GameSize test_random_size (GRand *random);

/* Any size and any density, with few enough values for merges to be common. */
GamePosition test_random_position (GRand *random);

/* Plays a move without a board. `state` is the one at the history's cursor, before and after. */
gboolean test_play_turn (GameHistory *history, GameState *state, GameDirection direction);

/* Plays until the game is over or has that many moves, in directions that the seed decides. */
GameHistory *test_play_randomly (GameSetup setup, guint n_moves);

GString *test_write_log (const GameHistory *history);

/* Returns what can be recovered, and also sets the error if that is not everything. */
GameHistory *test_read_log (const char *bytes, gsize n_bytes, GError **error);

void test_assert_round_trip (const GameHistory *history);

/* Both write a file under the test's home, and return its path. */
char *test_write_file (const char *name, const char *bytes, gssize n_bytes);
char *test_write_game (const char *name, const GameHistory *history);

char *test_read_file (const char *path);

/* Makes writes past that size fail, as on a full disk; -1 lifts the limit. The test's own output
 * may go to a file too, so assert nothing in between. */
void test_limit_file_size (gint64 n_bytes);

/* A signal handler, to be connected swapped. */
void test_count (guint *counter);

/* A GAsyncReadyCallback that stores a reference to the result. */
void test_keep_result (GObject *source, GAsyncResult *result, gpointer location);

/* Runs the main loop until the condition holds. After a minute the test fails, and names it. */
#define iterate_until(condition)                                                                   \
  G_STMT_START                                                                                     \
  {                                                                                                \
    gint64 wait_start = g_get_monotonic_time ();                                                   \
                                                                                                   \
    while (!(condition))                                                                           \
      test_iterate (wait_start, G_STRLOC ": " #condition);                                         \
  }                                                                                                \
  G_STMT_END

void test_iterate (gint64 start, const char *condition);

#define assert_position(position, expected)                                                        \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *actual_position = game_notation_format_line (position);                       \
    g_assert_cmpstr (actual_position, ==, expected);                                               \
  }                                                                                                \
  G_STMT_END

#define assert_contains(text, part)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (strstr (text, part) == NULL)                                                               \
      g_error ("%s: \"%s\" is not in \"%s\"", G_STRLOC, part, text);                               \
  }                                                                                                \
  G_STMT_END
