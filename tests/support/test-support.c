#include "test-support.h"

#include "game-log-reader.h"
#include "game-log.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>

static char *home;

static void
remove_home (void)
{
  const char *command[] = { "rm", "-rf", "--", home, NULL };

  if (g_rmdir (home) != 0)
    g_spawn_sync (NULL, (char **) command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL,
                  NULL);
}

/* G_TEST_OPTION_ISOLATE_DIRS would not reach the programs that a test starts, and it leaks. */
void
test_init (int *argc, char ***argv)
{
  home = g_dir_make_tmp ("twenty48-test-XXXXXX", NULL);
  g_assert_nonnull (home);
  atexit (remove_home);

  g_setenv ("HOME", home, TRUE);
  g_unsetenv ("XDG_CACHE_HOME");
  g_unsetenv ("XDG_CONFIG_HOME");
  g_unsetenv ("XDG_DATA_HOME");
  g_setenv ("LC_ALL", "C", TRUE);

  g_test_init (argc, argv, NULL);
  g_assert_true (g_str_has_prefix (g_get_user_data_dir (), home));

  /* As in g_application_run(). Otherwise GSettings may emit its signals on a worker thread. */
  g_assert_true (g_main_context_acquire (NULL));
}

static void
run_in_empty_home (gconstpointer func)
{
  remove_home ();
  g_assert_cmpint (g_mkdir (home, 0700), ==, 0);
  ((GTestFunc) func) ();
}

void
test_add (const char *path, GTestFunc func)
{
  g_test_add_data_func (path, (gconstpointer) func, run_in_empty_home);
}

GamePosition
test_position (const char *text)
{
  g_autoptr (GError) error = NULL;
  GamePosition position;

  game_notation_parse (text, &position, &error);
  g_assert_no_error (error);

  return position;
}

GameSetup
test_setup (const char *position, GameRules rules)
{
  return (GameSetup){ .position = test_position (position), .rules = rules, .seed = 1 };
}

GameSetup
test_fresh_setup (int rows, int columns, GameRules rules, guint64 seed)
{
  return (GameSetup){ .position.size = { rows, columns }, .rules = rules, .seed = seed };
}

GameSize
test_random_size (GRand *random)
{
  int limit = g_rand_boolean (random) ? 5 : GAME_MAX_SIDE;
  int rows = g_rand_int_range (random, GAME_MIN_SIDE, limit + 1);

  return (GameSize){ rows, g_rand_int_range (random, GAME_MIN_SIDE, limit + 1) };
}

GamePosition
test_random_position (GRand *random)
{
  GamePosition position = { .size = test_random_size (random) };
  double density = g_rand_double_range (random, 0.1, 1.4);
  int n_values = g_rand_int_range (random, 1, 14);

  for (guint i = 0; i < game_size_count_cells (position.size); i++)
    if (g_rand_double (random) < density)
      position.exponents[i] = g_rand_int_range (random, 1, n_values + 1);

  if (game_position_is_empty (&position))
    position.exponents[0] = 1;

  return position;
}

gboolean
test_play_turn (GameHistory *history, GameState *state, GameDirection direction)
{
  GameNewTiles tiles;

  if (!game_state_slide (state, direction))
    return FALSE;

  tiles = game_state_add_tiles (state);
  game_history_push (history, direction, &tiles, state);

  return TRUE;
}

GameHistory *
test_play_randomly (GameSetup setup, guint n_moves)
{
  g_autoptr (GRand) random = g_rand_new_with_seed ((guint32) setup.seed);
  GameHistory *history = game_history_new (&setup);
  GameState state = game_history_get_state (history);

  while (state.moves < n_moves && !game_state_is_over (&state))
    test_play_turn (history, &state, g_rand_int_range (random, 0, GAME_N_DIRECTIONS));

  return history;
}

GString *
test_write_log (const GameHistory *history)
{
  GString *log = g_string_new (NULL);

  game_log_append_game (log, history);
  return log;
}

GameHistory *
test_read_log (const char *bytes, gsize n_bytes, GError **error)
{
  g_auto (GameLogReader) reader = { 0 };
  gsize half = n_bytes / 2;

  /* In two pieces, as a long file comes. */
  if (game_log_reader_feed (&reader, bytes, half, error) &&
      game_log_reader_feed (&reader, bytes + half, n_bytes - half, error))
    game_log_reader_finish (&reader, error);

  return g_steal_pointer (&reader.history);
}

void
test_assert_round_trip (const GameHistory *history)
{
  g_autoptr (GString) log = test_write_log (history);
  g_autoptr (GError) error = NULL;
  g_autoptr (GameHistory) again = test_read_log (log->str, log->len, &error);
  const GameMetadata *metadata = &history->metadata;

  g_assert_no_error (error);

  /* Undone moves of the unassisted record may come back as moves to redo. */
  g_assert_true (game_history_continues (again, history));
  g_assert_cmpuint (game_history_get_cursor (again), ==, game_history_get_cursor (history));
  g_assert_true (game_history_equal (again, history) ||
                 game_history_continues (game_history_get_unassisted (history), again));
  g_assert_cmpuint (again->metadata.assists, ==, metadata->assists);
  g_assert_cmpuint (again->metadata.played_at, ==, metadata->played_at);
  g_assert_cmpuint (again->metadata.seconds_played, ==, metadata->seconds_played);
  g_assert_cmpint (again->metadata.from_file, ==, metadata->from_file);

  if (game_history_get_unassisted (history) != NULL)
    g_assert_true (game_history_equal (game_history_get_unassisted (again),
                                       game_history_get_unassisted (history)));
}

char *
test_write_file (const char *name, const char *bytes, gssize n_bytes)
{
  char *path = g_canonicalize_filename (name, g_get_home_dir ());
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (
      g_file_set_contents_full (path, bytes, n_bytes, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));

  return path;
}

char *
test_write_game (const char *name, const GameHistory *history)
{
  g_autoptr (GString) log = test_write_log (history);

  return test_write_file (name, log->str, (gssize) log->len);
}

char *
test_read_file (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *text;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);

  return text;
}

void
test_limit_file_size (gint64 n_bytes)
{
  struct rlimit limit;

  signal (SIGXFSZ, SIG_IGN);
  g_assert_cmpint (getrlimit (RLIMIT_FSIZE, &limit), ==, 0);
  limit.rlim_cur = n_bytes < 0 ? limit.rlim_max : (rlim_t) n_bytes;
  g_assert_cmpint (setrlimit (RLIMIT_FSIZE, &limit), ==, 0);
}

void
test_count (guint *counter)
{
  (*counter)++;
}

void
test_keep_result (GObject *source, GAsyncResult *result, gpointer location)
{
  *(GAsyncResult **) location = g_object_ref (result);
}

static gboolean
keep_source (gpointer data)
{
  return G_SOURCE_CONTINUE;
}

void
test_iterate (gint64 start, const char *condition)
{
  guint wake_up_id;

  if (g_get_monotonic_time () - start > G_TIME_SPAN_MINUTE)
    g_error ("Gave up waiting at %s", condition);

  /* Without this, an iteration in which nothing happens would block for ever. */
  wake_up_id = g_timeout_add_seconds (10, keep_source, NULL);
  g_main_context_iteration (NULL, TRUE);
  g_source_remove (wake_up_id);
}

GameSetup
test_daily_setup (GameDay day)
{
  return (GameSetup){ .position.size = { 4, 4 }, .seed = day, .seed_is_chosen = TRUE };
}
