#pragma once

#include "game-summary.h"

/* Every rule of what a game counts for. A record says what this player did, and nothing that
 * happens later takes it away. Other code notes the help that a game has had, but only these
 * functions draw conclusions from it. They read no clock and no file. */

/* Help */

/* The help that will mark the game's next move. */
GameAssists game_records_get_help (const GameHistory *history, GameDay today);

/* The help behind the score on the board. Help marks only the moves that were made after it. */
GameAssists game_records_get_result_help (const GameHistory *history, GameDay today);
gboolean game_records_is_assisted (const GameSummary *game);

/* Whether a hint for the board of that hash is new help to the game, wherever it was asked for. */
gboolean game_records_takes_hint (const GameSummary *game, guint64 board);

/* Whether playing `game` shows the tiles that `twin`, which began alike, has yet to get. */
gboolean game_records_reveals_tiles (const GameSummary *game, const GameSummary *twin);

/* Returns a game that starts from the position that this one was given. The new tiles differ,
 * unless the seed was chosen. */
GameHistory *game_records_start_over (const GameHistory *history);
gboolean game_records_can_start_over (const GameHistory *history);

/* Files */

/* Marks a game that the player has opened, so that it counts toward nothing. */
void game_records_mark_opened (GameHistory *history);

/* Whether the game counts as the player's. */
gboolean game_records_is_own (const GameSummary *game);

/* Given that `longer` has all the moves of `shorter`, whether the two are one game, and `longer`
 * says everything about it. */
gboolean game_records_supersedes (const GameSummary *longer, const GameSummary *shorter);

/* Figures */

/* Whether the game's next move can raise the Best. */
gboolean game_records_counts_for_best (const GameHistory *history);

/* Returns as much of the game as counts for the Best; all zero if that is nothing. The Best was
 * reset at the Unix time `reset_at`, or never if that is 0. */
GameResult game_records_get_best (const GameSummary *game, guint64 reset_at, guint64 now);

/* Returns a reference to what the game adds to the assisted or the unassisted records, as a summary
 * with that score, or NULL if it adds nothing there. */
GameSummary *game_records_get_record (GameSummary *game, gboolean assisted);

/* Whether a record counts for the mean score and the share won. */
gboolean game_records_is_decided (const GameSummary *record);

/* The daily game */

typedef enum
{
  GAME_DAY_TRIED = 1 << 0,   /* its game has had a move */
  GAME_DAY_COUNTED = 1 << 1, /* it counts for the streak */
} GameDayMarks;

/* A daily game is stored without its seed as help, since its first move decides about that. */
void game_records_prepare_daily (GameHistory *history);

/* Call it right after a game's first move, before that is saved. */
void game_records_judge_first_move (GameHistory *history, GameDay today);

/* What the game says about its day. Up to `lenient_until`, the rule of release 0.1 holds, by which
 * a first try counted even if it had help from its first move. */
GameDayMarks game_records_get_day_marks (const GameSummary *game, GameDay lenient_until);

/* Of two tries at one day, puts first the one that stands for that day. */
int game_records_compare_tries (const GameSummary *a, const GameSummary *b);

typedef struct
{
  guint current;
  guint longest;
} GameStreak;

/* `days` holds each counted GameDay once, in any order. */
GameStreak game_records_count_streak (const GArray *days, GameDay today);
