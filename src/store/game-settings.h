#pragma once

#include "game-rules.h"

#include <gio/gio.h>

/* Opens the application's settings. Fails only if the schema is not installed. */
GSettings *game_settings_new (gboolean has_session_bus, GError **error);

GameSize game_settings_get_size (GSettings *settings);
GameRules game_settings_get_rules (GSettings *settings);

/* One write, so that no listener sees the new rows with the old columns. */
void game_settings_set_size_and_rules (GSettings *settings, GameSize size, GameRules rules);

/* Each size and rule set has a best score of its own. */
guint64 game_settings_get_best (GSettings *settings, GameSize size, GameRules rules);
void game_settings_set_best (GSettings *settings, GameSize size, GameRules rules, guint64 score);
