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

/* Tells somebody else's change of the size or the rules from the game's own write, and from dconf
 * taking back a write that it could not store. */
typedef struct
{
  GSettings *settings;
  GameKind kind;          /* as of the last write or update */
  GCancellable *writing;  /* while the backend may still take a write back */
  GameKind before_writes; /* what it would go back to */
} GameStoredKind;

/* Call it when the settings have changed. Returns whether somebody else has changed the kind. */
gboolean game_stored_kind_update (GameStoredKind *self);

/* Writes nothing if that is the value already, and so leaves alone a change by someone else whose
 * signal is still on its way. */
void game_stored_kind_set (GameStoredKind *self, GameKind kind);

/* Stops waiting for the backend. Call it before the structure goes away. */
void game_stored_kind_clear (GameStoredKind *self);
