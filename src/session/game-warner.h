#pragma once

#include "game-board.h"
#include "game-judgement.h"
#include "game-scoreboard.h"

#define GAME_TYPE_WARNER (game_warner_get_type ())

/* Holds back a dangerous slide once, while the settings key "warn" is on. A worker loads weights
 * and solves odds ahead of the player, so that a key never waits for either.
 *
 * Signals:
 *   warned (const GameJudgement *, GameDirection)  a slide has been held back, and noted as help
 */
G_DECLARE_FINAL_TYPE (GameWarner, game_warner, GAME, WARNER, GObject)

GameWarner *game_warner_new (GameBoard *board, GameScoreboard *scoreboard, GSettings *settings);

/* Returns whether the player's slide may be made. `time` is the monotonic time of the key. */
gboolean game_warner_allows (GameWarner *self, GameDirection direction, gint64 time);

/* Whether a warning awaits its answer. A key that is merely held down gives none. */
gboolean game_warner_is_holding (GameWarner *self);
