#pragma once

#include "game-library.h"
#include "game-load.h"
#include "game-statistics.h"

#define GAME_TYPE_SCOREBOARD (game_scoreboard_get_type ())

/* Applies the rules of game-records.h to the current game as it is played, and to the library's
 * games as they are listed. What must outlast a deleted game, it keeps in the slots.
 *
 * Read-only properties, all about the current game:
 *   best       the Best of its kind
 *   new-best   whether it has beaten the best score of an earlier game
 *   assisted   whether it has had help
 *   from-file  whether it was opened, and counts toward no record
 *
 * Signals:
 *   became-assisted ()     the game has just had its first help
 *   passed-best ()         its score has just passed the Best, for the first time
 *   first-tile (exponent)  a move has made a tile larger than any in the player's games of its kind
 */
G_DECLARE_FINAL_TYPE (GameScoreboard, game_scoreboard, GAME, SCOREBOARD, GObject)

GameScoreboard *game_scoreboard_new (GameAutosave *autosave, GameLibrary *library);

/* Call the first when another game has come up, and the second before each of its later commits is
 * saved. */
void game_scoreboard_begin (GameScoreboard *self, const GameLoad *load);
void game_scoreboard_count (GameScoreboard *self, GameCause cause, const GameState *state);

/* Notes help in the current game. */
void game_scoreboard_add_help (GameScoreboard *self, GameAssists help);

/* Notes a hint in each unfinished game that has this board. */
void game_scoreboard_add_hint (GameScoreboard *self, const GamePosition *position);

/* Lets the current game, which is from a file, count toward the records. */
void game_scoreboard_count_as_mine (GameScoreboard *self);

/* Setting replaces the Best, even by a lower one. Games played until then no longer raise it. */
guint64 game_scoreboard_get_best (GameScoreboard *self);
void game_scoreboard_set_best (GameScoreboard *self, guint64 score);

/* Whether the game has made the player's first goal tile of its kind, and whether it is the first
 * that they have ever lost. */
gboolean game_scoreboard_is_first_win (GameScoreboard *self);
gboolean game_scoreboard_is_first_loss (GameScoreboard *self);

gboolean game_scoreboard_has_new_best (GameScoreboard *self);
gboolean game_scoreboard_is_from_file (GameScoreboard *self);
GameRank game_scoreboard_get_rank (GameScoreboard *self);
GameStreak game_scoreboard_get_streak (GameScoreboard *self);
