#pragma once

#include "game-history.h"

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

/* The record of one commit. It owns no memory: copy it by assignment to keep it past the signal. */
typedef struct
{
  GameCause cause;
  guint64 points;
  guint n_tiles;
  GameTileChange tiles[GAME_MAX_CELLS + GAME_MAX_NEW_TILES]; /* also those that stayed in place */
} GameChange;

/* These fill a record that starts zeroed, as GameBoard does while it stages a change. */

/* Every tile of the position, as a new one. */
void game_change_add_position (GameChange *self, const GamePosition *position);

void game_change_add_slide (GameChange *self, const GamePosition *before, GameDirection direction);
void game_change_add_new_tiles (GameChange *self, const GameNewTiles *tiles);

/* The turn played backward, to the position that it started from. */
void game_change_add_undo (GameChange *self, const GamePosition *earlier, const GameTurn *turn);

/* Replaces `tiles`, an array of GameTile, with those that the change leaves. A tile that was there
 * keeps its identity, and a new one gets the next after `last_id`. */
void game_change_apply (GameChange *self, GArray *tiles, GameTileId *last_id);
