#pragma once

#include "game-history.h"

#include <glib-object.h>

/* Names one tile for as long as it lives. A board never gives the same one out twice. */
typedef guint64 GameTileId;

typedef struct
{
  GameTileId id;
  GameCell cell;
  GameExponent exponent;
} GameTile;

/* What a commit did to one tile. */
typedef struct
{
  GameTileId id;
  GameCell from;
  GameCell to;
  GameExponent exponent; /* its value now; a dissolving tile keeps the one it had */
  gboolean dissolve;     /* it merged into the other tile that ends on this cell, and is gone */
  gboolean updated;      /* it absorbed that tile and doubled */
  gboolean is_new;
} GameTileChange;

#define GAME_TYPE_CHANGE (game_change_get_type ())

/* The immutable, reference-counted record of one commit. */
typedef struct _GameChange GameChange;

GType game_change_get_type (void);

/* Keeps a copy of `tiles`, an array of GameTileChange. */
GameChange *game_change_new (GameCause cause, guint64 points, GArray *tiles);
GameChange *game_change_ref (GameChange *self);
void game_change_unref (GameChange *self);

GameCause game_change_get_cause (const GameChange *self);
guint64 game_change_get_points (const GameChange *self);

/* Lists every tile, also those that stayed where they were. The record owns the array. */
const GameTileChange *game_change_get_tiles (const GameChange *self, guint *n_tiles);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GameChange, game_change_unref)
