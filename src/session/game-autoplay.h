#pragma once

#include "game-board.h"
#include "game-scoreboard.h"

#include <gio/gio.h>

#define GAME_TYPE_AUTOPLAY (game_autoplay_get_type ())

/* Lets the coach play on a board, at the pace of the setting "autoplay-speed". It stops at
 * the end of the game, at GAME_MAX_AUTOPLAY_MOVES, and when anything else changes the board.
 *
 * Its moves count as help on the scoreboard. Read-only property: running.
 */
G_DECLARE_FINAL_TYPE (GameAutoplay, game_autoplay, GAME, AUTOPLAY, GObject)

GameAutoplay *game_autoplay_new (GameBoard *board, GameScoreboard *scoreboard, GSettings *settings);

/* Whether the game is neither over nor too long. */
gboolean game_autoplay_can_run (GameAutoplay *self);

void game_autoplay_start (GameAutoplay *self);
void game_autoplay_stop (GameAutoplay *self);
gboolean game_autoplay_is_running (GameAutoplay *self);

/* Whether the commit that the board is announcing is a move of the coach. */
gboolean game_autoplay_is_moving (GameAutoplay *self);

/* Why the last move was chosen without the weights, or NULL. */
const GError *game_autoplay_get_weights_error (GameAutoplay *self);

/* The pause between moves at the chosen speed; 0 at the highest. */
guint game_autoplay_get_interval_ms (GameAutoplay *self);
