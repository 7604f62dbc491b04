#include "config.h"

#include "test-session-support.h"

#include "game-file.h"
#include "game-index.h"
#include "test-support.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

GSettings *
test_settings_new (void)
{
  g_autoptr (GSettingsBackend) backend = g_memory_settings_backend_new ();

  return g_settings_new_with_backend (APP_ID, backend);
}

GameOptions
test_options (const char *command_line)
{
  g_autofree char *whole = g_strconcat ("twenty48 ", command_line, NULL);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = NULL;
  GameOptions options;

  g_assert_true (g_shell_parse_argv (whole, NULL, &argv, NULL));
  game_options_parse (&options, "", NULL, (const char *const *) argv, &error);
  g_assert_no_error (error);

  return options;
}

void
test_wait (GameSession *session)
{
  iterate_until (game_session_get_loading (session) == NULL);
}

GameSession *
test_session_new (GSettings *settings, const char *command_line)
{
  GameOptions options = test_options (command_line);
  GameSession *session = game_session_new (settings, &options, NULL);

  test_wait (session);
  iterate_until (game_library_get_scan (game_session_get_library (session)) == NULL);

  return session;
}

GameSession *
test_start (const char *options)
{
  g_autoptr (GSettings) settings = test_settings_new ();

  return test_session_new (settings, options);
}

void
test_restart (GameSession **session)
{
  g_assert_finalize_object (*session);
  *session = test_start ("");
}

const GameHistory *
test_get_history (GameSession *session)
{
  return game_board_get_history (game_session_get_board (session));
}

char *
test_get_id (GameSession *session)
{
  return g_strdup (game_session_get_game_id (session));
}

char *
test_get_path (GameSession *session)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "twenty48", NULL);

  return game_index_get_path (folder, game_session_get_game_id (session));
}

guint64
test_get_best (GameSession *session)
{
  return game_scoreboard_get_best (game_session_get_scoreboard (session));
}

void
test_reset_best (GameSession *session)
{
  game_scoreboard_set_best (game_session_get_scoreboard (session), 0);
}

gboolean
test_is_saved (GameSession *session)
{
  return game_autosave_is_idle (game_session_get_autosave (session));
}

guint
test_get_streak (GameSession *session)
{
  test_list_games (session);
  return game_scoreboard_get_streak (game_session_get_scoreboard (session)).current;
}

void
test_play (GameSession *session, guint n_moves)
{
  GameBoard *board = game_session_get_board (session);

  for (int i = 0; n_moves > 0 && !game_board_is_over (board); i++)
    n_moves -= game_board_play (board, i % GAME_N_DIRECTIONS);
}

GListModel *
test_list_games (GameSession *session)
{
  GameLibrary *library = game_session_get_library (session);

  game_library_refresh (library);
  iterate_until (game_library_get_scan (library) == NULL);

  return G_LIST_MODEL (library);
}

guint
test_count_games (GameSession *session)
{
  return g_list_model_get_n_items (test_list_games (session));
}

void
test_assert_file_holds (const char *path, const GameHistory *history)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GameHistory) stored = game_file_read_argument (path, NULL, &error);

  g_assert_no_error (error);
  g_assert_true (game_history_equal (stored, history));
}

GameStatistics *
test_get_statistics (GameSession *session, gboolean assisted)
{
  return game_statistics_new (test_list_games (session),
                              game_history_get_kind (test_get_history (session)), assisted);
}

void
test_copy_store (const char *name)
{
  const char *fixture = g_test_get_filename (G_TEST_DIST, "fixtures", name, "data", NULL);
  const char *copy[] = { "cp", "-R", "--no-preserve=mode", "-T", fixture, g_get_user_data_dir (),
                         NULL };

  g_assert_cmpint (g_mkdir_with_parents (g_get_user_data_dir (), 0700), ==, 0);
  g_assert_true (g_spawn_sync (NULL, (char **) copy, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                               NULL, NULL, NULL));
}

void
test_request_hint (GameSession *session)
{
  const GameState *state = game_board_get_state (game_session_get_board (session));

  game_hint_request (game_session_get_hint (session), &state->position, state->rules);
}
