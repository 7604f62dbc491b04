#pragma once

#include "game-rules.h"

#define GAME_TARGET_MAX_CELLS 16

/* On 4×4, the other tiles may sum to this much more than the target. */
#define GAME_TARGET_SLACK 64

/* What odds are the chance of. It owns no memory: copy it by assignment. Classic has two kinds:
 *
 * - On nine cells or fewer, the goal tile or, once that is made, twice the largest tile.
 * - On 4×4, a twin of the smallest large tile, in a cell beside it, while the large tiles stay
 *   where they are. These are the eight largest, or else the seven largest, if each is half of the
 *   one before, none has a twin, and the smallest is 32 or more. */
typedef struct
{
  GameSize size;
  GameExponent tile;                         /* or 0 to ask for the points to come instead */
  GameExponent large[GAME_TARGET_MAX_CELLS]; /* by cell, and 0 where no large tile is */
} GameTarget;

typedef enum
{
  GAME_TARGET_OPEN,
  GAME_TARGET_MADE,
  GAME_TARGET_MISSED, /* stuck, a large tile has moved, or the others sum to too much */
} GameTargetState;

/* Finds the target of a position, at once. The error says to a player why there are no odds. */
gboolean
game_target_find (GameTarget *self, const GamePosition *position, GameRules rules, GError **error);

/* The same for the points still to come, which can be solved on nine cells or fewer. */
gboolean game_target_find_points (GameTarget *self, const GamePosition *position, GameRules rules);

/* How a later position of the same game stands to the target. */
GameTargetState game_target_get_state (const GameTarget *self, const GamePosition *position);

/* Whether the target counts as made when it stands in that cell. */
gboolean game_target_accepts_cell (const GameTarget *self, guint index);
