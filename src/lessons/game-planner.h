#pragma once

#include "game-random.h"
#include "game-rules.h"

/* A planner is a model of a fallible player. It looks a few slides ahead, ignores the tiles that
 * will appear, and now and then slides at random. It wants a chain: tiles that fall in value along
 * a path that starts in the top left corner and snakes through the rows. */
typedef struct
{
  guint depth;    /* how many slides it looks ahead: 2 or 3 */
  float tidiness; /* from 0 to 1: how much it also wants ordered lines and free cells */
} GamePlanner;

/* When a play-out ends. A play-out is a planner's attempt to go on from a board. */
typedef struct
{
  const GameRulesInfo *rules;
  guint horizon;     /* the moves that it must survive */
  GameExponent goal; /* the tile that wins before that, or 0 if the game is won already */
} GamePlayoutTerms;

/* Each cell along the chain counts this much of the one before it. */
#define GAME_CHAIN_DECAY 0.62F

/* A planner slides at random once in this many moves. */
#define GAME_MOVES_PER_SLIP 100

/* With this many free cells a board is out of danger, and a slow play-out may stop. */
#define GAME_ROOMY_FREE_CELLS 12

/* Rates a row or a column by its free cells, its pairs, and how steadily its tiles rise or fall. */
float game_planner_rate_line (const GameExponent *first, gssize stride, guint length);

/* The sum of the tiles, each weighed by its place in the chain. */
float game_planner_rate_chain (const GamePosition *position);

/* Returns whether the planner gets stuck. It starts from a board that awaits its new tiles.
 * This one takes any board, but is slow, so it looks two slides ahead whatever the depth. */
gboolean game_planner_play_out (const GamePlanner *self,
                                const GamePosition *after,
                                const GamePlayoutTerms *terms,
                                GameRandom *random);

/* Combines a board's chain with the sum of its lines' ratings. */
static inline float
game_planner_rate (const GamePlanner *self, float chain, float lines)
{
  /* The chain counts by its logarithm, so that it keeps its weight against the lines as the tiles
   * grow. The bits of a float, read as a whole number, are close enough to that and much faster. */
  union
  {
    float number;
    gint32 bits;
  } logarithm = { chain };

  return (float) logarithm.bits * (400.0F / (1 << 23)) + self->tidiness * lines;
}

/* A plan is worth less than a board in hand, since a new tile may spoil it. */
static inline float
game_planner_blend (float now, float planned)
{
  return 0.3F * now + 0.7F * planned;
}
