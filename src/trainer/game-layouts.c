#include "game-layouts.h"

#include "game-endgame.h"
#include "game-random.h"

#define SIDE 4
#define LARGEST (GAME_ENDGAME_GOAL - 1)
#define LARGEST_SMALL 4
#define MAX_TILES 9

/* A block's chain must be shifted before it merges, which play from far off never hits upon. So
 * most boards have the twin that sets off the chain, and the network learns from the end backward.
 * Their games are short, and take a small share of the time. */
#define PERCENT_WITH_TWIN 80

static guint
get_tile (GamePacked board, guint row, guint column)
{
  return board >> 4 * (SIDE * row + column) & 0xf;
}

/* This and the next function return the cell for the chain's tile of that rank. */
static guint
continue_snake (guint rank, guint width)
{
  guint row = rank / width;

  return SIDE * row + (row % 2 == 0 ? rank % width : width - 1 - rank % width);
}

/* A block grows from its corner. A tidy one fills two rows of three before it starts a third. */
static guint
continue_block (GameRandom *random, GamePacked board, guint rank, gboolean is_tidy)
{
  while (TRUE)
    {
      guint row = game_random_below (random, is_tidy && rank < 6 ? 2 : 3);
      guint column = game_random_below (random, is_tidy ? 3 : SIDE);

      if (get_tile (board, row, column) == 0 &&
          (row == 0 || get_tile (board, row - 1, column) != 0) &&
          (column == 0 || get_tile (board, row, column - 1) != 0))
        return SIDE * row + column;
    }
}

/* Tries one of the four cells around `cell`. */
static GamePacked
add_twin (GameRandom *random, GamePacked board, guint cell)
{
  guint way = game_random_below (random, GAME_N_DIRECTIONS);
  guint row = cell / SIDE + (way == 0) - (way == 1);
  guint column = cell % SIDE + (way == 2) - (way == 3);

  if (row >= SIDE || column >= SIDE || get_tile (board, row, column) != 0)
    return 0;

  return board | (board >> 4 * cell & 0xf) << 4 * (SIDE * row + column);
}

static GamePacked
add_small_tiles (GameRandom *random, GamePacked board)
{
  guint percent_taken = 20 + game_random_below (random, 70);

  for (guint cell = 0; cell < SIDE * SIDE; cell++)
    if ((board >> 4 * cell & 0xf) == 0 && game_random_below (random, 100) < percent_taken)
      {
        guint limit = 1 + game_random_below (random, LARGEST_SMALL);

        board |= (GamePacked) (1 + game_random_below (random, limit)) << 4 * cell;
      }

  return board;
}

/* A chain without its twin may go on with gaps, as it does while its next tile is being built.
 * Returns 0 if there was no room for the twin. */
static GamePacked
draw_chain (GameRandom *random, gboolean has_twin)
{
  guint length = has_twin ? 2 + game_random_below (random, MAX_TILES - 1)
                          : GAME_ENDGAME_N_TILES + game_random_below (random, 5);
  guint percent_more = has_twin ? 0 : game_random_below (random, 100);
  guint kind = game_random_below (random, 20);
  GamePacked board = 0;
  guint cell = 0;

  for (guint tile = LARGEST, rank = 0; tile > LARGEST_SMALL && rank < MAX_TILES; tile--)
    if (rank < length || game_random_below (random, 100) < percent_more)
      {
        cell = kind < 10 ? continue_snake (rank, kind == 0 ? 3 : SIDE)
                         : continue_block (random, board, rank, kind < 19);
        board |= (GamePacked) tile << 4 * cell;
        rank++;
      }

  return has_twin ? add_twin (random, board, cell) : board;
}

GamePacked
game_layouts_draw (GameRandom *random)
{
  gboolean has_twin = game_random_below (random, 100) < PERCENT_WITH_TWIN;
  GamePacked board = 0;

  while (board == 0)
    board = draw_chain (random, has_twin);

  return add_small_tiles (random, board);
}
