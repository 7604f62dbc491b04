#pragma once

#include "game-packed.h"
#include "game-rules.h"

/* A board in the form that its evaluator works on. */
typedef union
{
  GamePacked packed;
  GameExponent cells[GAME_MAX_CELLS];
} GameNode;

typedef enum
{
  GAME_OUTCOME_BLOCKED,
  GAME_OUTCOME_MOVED,
  GAME_OUTCOME_WON, /* it makes the evaluator's goal */
} GameOutcome;

/* All four slides of a board. */
typedef struct
{
  GameOutcome outcomes[GAME_N_DIRECTIONS];
  double rewards[GAME_N_DIRECTIONS]; /* in the unit of the evaluator's values */
  GameNode after[GAME_N_DIRECTIONS];
} GameSlides;

/* What the search needs to know about boards: how they slide, and what they are worth. A lost
 * board is worth 0, and any other more. There are two kinds, GameNetworkEvaluator and
 * GameLineEvaluator, and each starts with this structure. An evaluator serves one search. */
typedef struct _GameEvaluator GameEvaluator;

struct _GameEvaluator
{
  GameNode root;
  const GameRulesInfo *rules;
  GameExponent goal; /* the tile beyond which the search does not look, or 0 */
  double win_value;  /* what making it is worth */
  double unit;       /* what a value of 1 is worth in points, where values are points */
  guint node_cost;   /* in the time that a packed board takes */

  /* The search passes over a slide that `evaluate` puts below this share of the best one's value.
   * At 0 it tries them all. */
  double min_share;

  void (*slide) (const GameEvaluator *self, const GameNode *board, GameSlides *slides);
  double (*evaluate) (const GameEvaluator *self, const GameNode *afterstate);
  guint64 (*hash) (const GameEvaluator *self, const GameNode *board);

  /* Returns the number of free cells, and numbers them in a way that `put` understands. */
  guint (*list_free) (const GameEvaluator *self, const GameNode *board, guint8 *cells);
  void (*put) (GameNode *board, guint8 cell, GameExponent exponent);
};

/* Returns the tile that would end a game from this position, or 0 if none does. */
static inline GameExponent
game_evaluator_find_goal (const GamePosition *position, GameRules rules)
{
  GameExponent goal = game_rules_get_goal (position->size);

  return game_rules_get_info (rules)->ends_at_goal && game_position_get_largest (position) < goal
             ? goal
             : 0;
}
