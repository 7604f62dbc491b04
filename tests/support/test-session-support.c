#include "config.h"

#include "test-session-support.h"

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

GameSession *
test_session_new (GSettings *settings, const char *command_line)
{
  GameOptions options = test_options (command_line);

  return game_session_new (settings, &options, NULL);
}
