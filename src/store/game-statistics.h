#pragma once

#include "game-summary.h"

#include <gio/gio.h>

/* The assisted or the unassisted records of one kind of game. A game that had help after its first
 * move counts as unassisted up to there, and as assisted in whole. */
typedef struct
{
  GPtrArray *by_date;  /* of GameSummary, oldest first */
  GPtrArray *by_score; /* the same games, best first */
  guint n_won;
  guint64 mean_score;
  guint64 fastest_goal; /* in seconds, or 0 if no win has a time */
  guint n_by_largest[GAME_MAX_EXPONENT + 1];
} GameStatistics;

/* Picks from `games`, a list of GameSummary. */
GameStatistics *game_statistics_new (GListModel *games, GameKind kind, gboolean assisted);
void game_statistics_free (GameStatistics *self);

/* Where a game stands by its score, among the assisted or the unassisted games of its kind. */
typedef struct
{
  guint place; /* from 1, or 0 for a game that counts toward nothing */
  guint n_games;
  gboolean assisted;
} GameRank;

GameRank game_statistics_get_rank (GListModel *games, const GameSummary *game);

/* The player's daily games. */
typedef struct
{
  GPtrArray *days; /* of GameSummary: each day's first try, the latest day first */
  guint streak;    /* of days played on time, up to today or, if that is still open, yesterday */
  guint longest_streak;
} GameDailyResults;

GameDailyResults *game_daily_results_new (GListModel *games, GameDay today);
void game_daily_results_free (GameDailyResults *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GameStatistics, game_statistics_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GameDailyResults, game_daily_results_free)
