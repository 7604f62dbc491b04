#pragma once

#include "game-packed.h"
#include "game-rules.h"

/* A board in the form that its space works on. */
typedef union
{
  GamePacked packed;
  GameExponent cells[GAME_MAX_CELLS];
} GameNode;

typedef enum
{
  GAME_OUTCOME_BLOCKED,
  GAME_OUTCOME_MOVED,
  GAME_OUTCOME_WON, /* it makes the goal, under rules that end there */
} GameOutcome;

/* All four slides of a board. */
typedef struct
{
  GameOutcome outcomes[GAME_N_DIRECTIONS];
  double rewards[GAME_N_DIRECTIONS]; /* in the unit of the space's values */
  GameNode after[GAME_N_DIRECTIONS];
} GameSlides;

/* What the search needs to know about boards: how they slide, and what they are worth. A lost
 * board is worth 0, and any other more. There are two kinds, GameNetworkSpace and GameLineSpace,
 * and each starts with this structure. A space serves one search. */
typedef struct _GameSpace GameSpace;

struct _GameSpace
{
  GameNode root;
  const GameRulesInfo *rules;
  GameExponent goal; /* the tile that ends the game, or 0 */
  double win_value;
  guint node_cost; /* in the time that a packed board takes */

  void (*slide) (const GameSpace *self, const GameNode *board, GameSlides *slides);
  double (*evaluate) (const GameSpace *self, const GameNode *afterstate);
  guint64 (*hash) (const GameSpace *self, const GameNode *board);

  /* Returns the number of free cells, and numbers them in a way that `put` understands. */
  guint (*list_free) (const GameSpace *self, const GameNode *board, guint8 *cells);
  void (*put) (GameNode *board, guint8 cell, GameExponent exponent);
};

/* Returns the tile that would end a game from this position, or 0 if none does. */
static inline GameExponent
game_space_find_goal (const GamePosition *position, GameRules rules)
{
  GameExponent goal = game_rules_get_goal (position->size);

  return game_rules_get_info (rules)->ends_at_goal && game_position_get_largest (position) < goal
             ? goal
             : 0;
}
