#pragma once

#include "game-random.h"
#include "game-rules.h"

/* A planner is a model of a fallible player. It looks a few slides ahead, ignores the tiles that
 * will appear, and now and then slides at random. It wants a chain that starts at the top left. */
typedef struct
{
  guint depth;    /* how many slides it looks ahead: 2 or 3 */
  float tidiness; /* from 0 to 1: how much it also wants ordered lines and free cells */
} GamePlanner;

/* When a play-out ends. A play-out is a fallible player's attempt to go on from a board. */
typedef struct
{
  const GameRulesInfo *rules;
  guint horizon;     /* the moves that it must survive */
  GameExponent goal; /* the tile that wins before that, or 0 if the game is won already */
} GamePlayoutTerms;

/* A fallible player slides at random once in this many moves. */
#define GAME_MOVES_PER_SLIP 100

/* Returns whether the planner gets stuck. It starts from a board of up to 4×4 that awaits its new
 * tiles. */
gboolean game_planner_play_out (const GamePlanner *planner,
                                const GamePosition *after,
                                const GamePlayoutTerms *terms,
                                GameRandom *random);
