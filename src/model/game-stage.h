#pragma once

#include "game-change.h"
#include "game-history.h"

/* GameBoard's helper: works out what a staged change does to each tile, and gives
 * out identities. */
typedef struct _GameStage GameStage;

GameStage *game_stage_new (void);
void game_stage_free (GameStage *self);

/* Starts over from these committed tiles, an array of GameTile. */
void game_stage_begin (GameStage *self, GArray *tiles, GameTileId last_id);

/* Every tile of the position, as a new one. */
void game_stage_add_position (GameStage *self, const GamePosition *position);

void game_stage_add_slide (GameStage *self, const GamePosition *before, GameDirection direction);
void game_stage_add_new_tiles (GameStage *self, const GameNewTiles *tiles);

/* The turn played backward, to the position that it started from. */
void game_stage_add_undo (GameStage *self, const GamePosition *earlier, const GameTurn *turn);

/* Replaces the tiles with those that the change leaves. Returns the last identity given out. */
GameTileId game_stage_install (GameStage *self, GArray *tiles);

GameChange *game_stage_make_change (GameStage *self, GameCause cause, guint64 points);
