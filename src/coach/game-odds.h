#pragma once

#include "game-direction.h"
#include "game-target.h"

#include <gio/gio.h>

/* The exact worth of each slide, with perfect play. It owns no memory: copy it by assignment. */
typedef struct
{
  GameTarget target;

  /* The chance of making the target, from 0 to 1; or the points still to come, if it has no tile.
   * The value is negative for a slide that is blocked or moves a large tile. */
  double values[GAME_N_DIRECTIONS];
} GameOdds;

/* Solves the position on all cores, which takes up to several seconds. The target is the position's
 * own, or that of an earlier one in its game. Pass a GameProgress as the cancellable to follow the
 * work. A solve that needs too much memory fails with GAME_ERROR_TOO_LARGE and a message for the
 * player.
 *
 * The solution is kept, and answers at once for every position that can follow. Its memory is
 * given back when other solves need the room, or after some minutes without a question. Any thread
 * may call these functions; solves take turns. */
gboolean game_odds_compute (GameOdds *self,
                            const GameTarget *target,
                            const GamePosition *position,
                            GCancellable *cancellable,
                            GError **error);

/* Answers only from a solution that is kept. It takes microseconds, and never waits for a solve. */
gboolean game_odds_look_up (GameOdds *self, const GameTarget *target, const GamePosition *position);

/* Gives back the memory of all kept solutions now. */
void game_odds_forget (void);

/* Returns the slide that is worth most, or GAME_NO_DIRECTION if none is allowed. */
int game_odds_get_best (const GameOdds *self);
