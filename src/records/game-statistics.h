#pragma once

#include "game-records.h"

#include <gio/gio.h>

/* The assisted or the unassisted records of one kind of game. A game that had help after its first
 * move counts as unassisted up to there, and as assisted in whole. */
typedef struct
{
  GPtrArray *by_date;  /* of GameSummary, oldest first */
  GPtrArray *by_score; /* the same games, best first */
  guint n_decided;     /* those that ended or made the goal */
  guint n_won;
  guint64 mean_score;   /* of the decided ones */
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

/* Whether the game is lost, and no other of the player's games has ended or made the goal. */
gboolean game_statistics_is_first_loss (const GPtrArray *games, const GameSummary *game);

/* Returns the GameSummary of the try that stands for each day played, the latest day first. */
GPtrArray *game_statistics_list_days (GListModel *games);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GameStatistics, game_statistics_free)
