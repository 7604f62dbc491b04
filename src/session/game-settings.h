#pragma once

#include "game-rules.h"

#include <gio/gio.h>

/* Opens the application's settings. Fails only if the schema is not installed. */
GSettings *game_settings_new (gboolean has_session_bus, GError **error);

GameKind game_settings_get_kind (GSettings *settings);

/* One write, so that no listener sees the new rows with the old columns. */
void game_settings_set_size_and_rules (GSettings *settings, GameSize size, GameRules rules);

/* Whether the player, or the game, has ever stored a size or a rule set. */
gboolean game_settings_has_size_or_rules (GSettings *settings);
