#pragma once

#include "game-rules.h"

#include <gio/gio.h>

#define GAME_TYPE_STORED_KIND (game_stored_kind_get_type ())

/* The size and the rules in the settings. It emits "changed" when someone else changes them, but
 * not for its own writes, nor when dconf takes back one that it could not store. */
G_DECLARE_FINAL_TYPE (GameStoredKind, game_stored_kind, GAME, STORED_KIND, GObject)

GameStoredKind *game_stored_kind_new (GSettings *settings);

/* Returns the value as of the last write or signal. */
GameKind game_stored_kind_get (GameStoredKind *self);

/* Writes nothing if that is the value already, and so leaves alone a change by someone else whose
 * signal is still on its way. */
void game_stored_kind_set (GameStoredKind *self, GameKind kind);
