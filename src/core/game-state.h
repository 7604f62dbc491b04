#pragma once

#include "game-rules.h"
#include "game-slide.h"

#define GAME_MAX_NEW_TILES 2

/* A game ends here, so that every game fits in a file that can be opened again. */
#define GAME_MAX_MOVES 10000000

/* On a large board, the coach would otherwise play for ever. */
#define GAME_MAX_AUTOPLAY_MOVES 2000000

/* This limit keeps the 64-bit score from overflowing, however long the game goes on. */
#define GAME_MAX_START_SCORE (G_GUINT64_CONSTANT (1) << 60)

/* The kinds of help that a game has had. */
typedef enum
{
  GAME_ASSIST_UNDO = 1 << 0,
  GAME_ASSIST_HINT = 1 << 1,
  GAME_ASSIST_AUTOPLAY = 1 << 2,
  GAME_ASSIST_SEED = 1 << 3,
  GAME_ASSIST_POSITION = 1 << 4,
  GAME_ASSIST_WARNING = 1 << 5,
} GameAssists;

/* All that decides how a game begins. */
typedef struct
{
  GamePosition position; /* if this is empty, the game opens with two random tiles */
  GameRules rules;
  guint64 seed;
  gboolean seed_is_chosen;
  guint64 score;
} GameSetup;

/* A game at one moment. It holds no pointers, so copy it by assignment. */
typedef struct
{
  GamePosition position;
  GameRules rules;
  guint64 seed;
  guint64 score;
  guint moves;
  guint winning_move; /* the move that made the goal tile, or 0 */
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

/* The second half of a move. The first function draws new tiles; the second puts recorded ones. */
GameNewTiles game_state_add_tiles (GameState *self);
void game_state_put_tiles (GameState *self, const GameNewTiles *tiles);

/* How many tiles the second half of this move brings. */
guint game_state_count_due_tiles (const GameState *self);

/* Whether a new game could start like this: with two small tiles and no score. */
gboolean game_state_is_opening (const GameState *self);

gboolean game_state_is_over (const GameState *self);
gboolean game_state_has_just_won (const GameState *self);
