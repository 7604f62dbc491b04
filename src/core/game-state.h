#pragma once

#include "game-rules.h"
#include "game-slide.h"

#define GAME_MAX_NEW_TILES 2

/* A game ends here, so that every game fits in a file that can be opened again. */
#define GAME_MAX_MOVES 10000000

/* On a large board, the coach would otherwise play for ever. */
#define GAME_MAX_AUTOPLAY_MOVES 2000000

/* Leaves a 64-bit score room for all the points that can follow. */
#define GAME_MAX_START_SCORE (G_GUINT64_CONSTANT (1) << 60)

/* The kinds of help that a game has had. */
typedef enum
{
  GAME_ASSIST_UNDO = 1 << 0,
  GAME_ASSIST_HINT = 1 << 1,
  GAME_ASSIST_AUTOPLAY = 1 << 2,
  GAME_ASSIST_SEED = 1 << 3,
  GAME_ASSIST_POSITION = 1 << 4,
} GameAssists;

/* All that decides how a game begins. */
typedef struct
{
  GamePosition position; /* an empty one only gives the size, and gets two opening tiles */
  GameRules rules;
  guint64 seed;
  gboolean seed_is_chosen;
  guint64 score;
} GameSetup;

/* A game at one moment. It owns no memory: copy it by assignment. */
typedef struct
{
  GamePosition position;
  GameRules rules;
  guint64 seed;
  guint64 score;
  guint moves;
  guint winning_move; /* the one that made the goal tile, or 0 */
} GameState;

typedef struct
{
  guint8 n_cells;
  GameCell cells[GAME_MAX_NEW_TILES];
  GameExponent exponents[GAME_MAX_NEW_TILES];
} GameNewTiles;

/* Returns the setup of an ordinary game: an empty board and an unpredictable seed. */
GameSetup game_setup_make (GameSize size, GameRules rules);

void game_state_init (GameState *self, const GameSetup *setup);

/* The first half of a move. Returns FALSE, with the state as it was, if the game is over or
 * nothing would move. */
gboolean game_state_slide (GameState *self, GameDirection direction);

/* The second half of a move: with tiles from the seed, or with those of a recorded move. */
GameNewTiles game_state_add_tiles (GameState *self);
void game_state_put_tiles (GameState *self, const GameNewTiles *tiles);

/* How many tiles the second half of this move brings. */
guint game_state_count_due_tiles (const GameState *self);

/* Whether a game could have been dealt like this. */
gboolean game_state_is_opening (const GameState *self);

gboolean game_state_is_over (const GameState *self);

/* Whether the last move made the goal tile. */
gboolean game_state_has_just_won (const GameState *self);
