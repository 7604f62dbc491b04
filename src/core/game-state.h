#pragma once

#include "game-rules.h"
#include "game-slide.h"

#define GAME_MAX_NEW_TILES 2

/* All that decides how a game begins. */
typedef struct
{
  GamePosition position; /* an empty one only gives the size, and gets two opening tiles */
  GameRules rules;
  guint64 seed;
} GameSetup;

/* A game at one moment. It owns no memory: copy it by assignment. */
typedef struct
{
  GamePosition position;
  GameRules rules;
  guint64 seed;
  guint64 score;
  guint64 moves;
  gboolean won; /* the goal tile was made in this game, rather than given */
} GameState;

typedef struct
{
  guint n_cells;
  GameCell cells[GAME_MAX_NEW_TILES];
} GameNewTiles;

/* Returns the setup of an ordinary game: an empty board and an unpredictable seed. */
GameSetup game_setup_make (GameSize size, GameRules rules);

void game_state_init (GameState *self, const GameSetup *setup);

/* The first half of a move. Returns FALSE, with the state as it was, if the game is over or
 * nothing would move. Otherwise `slide` tells what each tile did. */
gboolean game_state_slide (GameState *self, GameDirection direction, GameSlide *slide);

/* The second half of a move. Returns the cells that got a tile. */
GameNewTiles game_state_add_tiles (GameState *self);

gboolean game_state_is_over (const GameState *self);
