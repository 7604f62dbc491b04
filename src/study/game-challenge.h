#pragma once

#include "game-habit.h"
#include "game-state.h"
#include "game-target.h"

/* What an exercise asks. It owns no memory: copy it by assignment. */
typedef struct
{
  GamePosition position;
  GameRules rules;
  GameExponent tile; /* the tile to make, or 0 if one good slide will do */

  guint habits; /* those that each slide has to keep, with a bit for each GameHabit */
  GameSymmetry home;
  guint8 is_marked[GAME_MAX_CELLS]; /* the tiles that it is about */

  gboolean is_drill; /* so no slide is wrong, and each stands */
  GameTarget target; /* if it has a tile, it decides when that is made or missed */
} GameChallenge;

/* A drill is under Classic, and for the target of the position's odds. Where there are none, this
 * says why, and the drill is for twice the largest tile. */
gboolean
game_challenge_init_drill (GameChallenge *self, const GamePosition *position, GError **error);

/* How a position that a slide has led to stands to the challenge. */
GameTargetState game_challenge_get_state (const GameChallenge *self, const GamePosition *position);

/* Returns the GameHabit that the slide breaks, or GAME_NO_HABIT. Where two habits pull different
 * ways, the more urgent one decides. */
int game_challenge_find_broken_habit (const GameChallenge *self,
                                      const GamePosition *position,
                                      GameDirection direction);

/* The new tile that does most harm to the corner after a slide, which has led to `after`. */
GameNewTiles game_challenge_find_unlucky_tile (const GameChallenge *self,
                                               const GamePosition *after);
