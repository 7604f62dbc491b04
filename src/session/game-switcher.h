#pragma once

#include "game-library.h"
#include "game-options.h"

#define GAME_TYPE_SWITCHER (game_switcher_get_type ())

/* The part of GameSession that makes another game the library's current one. A small game comes up
 * at once. A large one loads in the background, while the old one can still be played; a later
 * request takes the place of one that is still loading.
 *
 * Signals:
 *   switched ()        the library has another current game
 *   cancelled ()       the player has cancelled the load
 *   failed (GError *)  the game that was asked for could not come up
 *
 * The read-only property "loading" is the GameProgress of a load, which may be cancelled, or NULL.
 */
G_DECLARE_FINAL_TYPE (GameSwitcher, game_switcher, GAME, SWITCHER, GObject)

GameSwitcher *game_switcher_new (GameLibrary *library);

/* Starts this game. */
void game_switcher_add (GameSwitcher *self, GameHistory *history);

/* Brings up the game in progress of that kind, or deals one. With `any_kind` it prefers the game
 * that was played last, whatever its kind. */
void game_switcher_resume_kind (GameSwitcher *self, GameKind kind, gboolean any_kind);

void game_switcher_resume (GameSwitcher *self, const char *id);

/* Deals a game without offering to go back to the current one, which is about to be deleted. */
void game_switcher_deal (GameSwitcher *self, GameKind kind);

/* Both mark the game as from a file, unless the library holds that very game. The first never works
 * in the background. The second reads a GFile or a GInputStream, and applies the options' rules and
 * seed; with `is_own`, it leaves the mark out. */
void game_switcher_open (GameSwitcher *self, GameHistory *history);
void game_switcher_read (GameSwitcher *self,
                         GObject *source,
                         GameRules position_rules,
                         const GameOptions *options,
                         gboolean is_own);

/* Tells the switcher that the player has moved, and so has no use for a game that is only being
 * looked for. */
void game_switcher_stop_searching (GameSwitcher *self);

/* Stops offering a game as the previous one. */
void game_switcher_forget (GameSwitcher *self, const char *id);

/* Returns a reference to the current game, for a board to play on. */
GameHistory *game_switcher_dup_history (GameSwitcher *self);

/* See game-session.h. */
GameProgress *game_switcher_get_loading (GameSwitcher *self);
const char *game_switcher_get_warning (GameSwitcher *self);
const char *game_switcher_get_previous_id (GameSwitcher *self);
