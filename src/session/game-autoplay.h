#pragma once

#include "game-session.h"

#define GAME_TYPE_AUTOPLAY (game_autoplay_get_type ())

/* Lets the coach play a session's game, at the pace of the setting "autoplay-speed". It stops at
 * the end of the game, at GAME_MAX_AUTOPLAY_MOVES, and when anything else changes the board.
 *
 * Read-only property: running.
 */
G_DECLARE_FINAL_TYPE (GameAutoplay, game_autoplay, GAME, AUTOPLAY, GObject)

GameAutoplay *game_autoplay_new (GameSession *session);

/* Whether the game is neither over nor too long. */
gboolean game_autoplay_can_run (GameAutoplay *self);

void game_autoplay_start (GameAutoplay *self);
void game_autoplay_stop (GameAutoplay *self);
gboolean game_autoplay_is_running (GameAutoplay *self);

/* That of the last move's GameAdvice. */
const GError *game_autoplay_get_weights_error (GameAutoplay *self);

/* The pause between moves at the chosen speed; 0 at the highest. */
guint game_autoplay_get_interval_ms (GameAutoplay *self);
