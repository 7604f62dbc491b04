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

/* The reference-counted record of one commit. It never changes once the board has emitted it. */
typedef struct _GameChange GameChange;

GType game_change_get_type (void);

GameChange *game_change_ref (GameChange *self);
void game_change_unref (GameChange *self);

GameCause game_change_get_cause (const GameChange *self);
guint64 game_change_get_points (const GameChange *self);

/* Lists every tile, also those that stayed where they were. The record owns the array. */
const GameTileChange *game_change_get_tiles (const GameChange *self, guint *n_tiles);

/* The rest builds a record, as GameBoard does while it stages a change. */
GameChange *game_change_new (void);

/* Every tile of the position, as a new one. */
void game_change_add_position (GameChange *self, const GamePosition *position);

void game_change_add_slide (GameChange *self, const GamePosition *before, GameDirection direction);
void game_change_add_new_tiles (GameChange *self, const GameNewTiles *tiles);

/* The turn played backward, to the position that it started from. */
void game_change_add_undo (GameChange *self, const GamePosition *earlier, const GameTurn *turn);

/* Replaces `tiles`, an array of GameTile, with those that the change leaves. A tile that was there
 * keeps its identity, and a new one gets the next after `last_id`. */
void game_change_apply (GameChange *self, GArray *tiles, GameTileId *last_id);

void game_change_set_outcome (GameChange *self, GameCause cause, guint64 points);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GameChange, game_change_unref)
