#pragma once

#include "game-evaluator.h"

/* Boards of any size and with any tiles, valued by how orderly their rows and columns are. A value
 * is about 1 for a roomy board in good order, and has nothing to do with points. */
typedef struct
{
  GameEvaluator evaluator;
  GameSize size;

  /* By exponent. */
  double bulk[GAME_MAX_EXPONENT + 2];
  double height[GAME_MAX_EXPONENT + 2];

  double ideal; /* the score of the root's tiles, all merged and in order on an empty board */
  double range; /* how far below that a board is worth one half */
} GameLineEvaluator;

void
game_line_evaluator_init (GameLineEvaluator *self, const GamePosition *position, GameRules rules);
