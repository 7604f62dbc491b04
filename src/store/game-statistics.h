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
  guint n_by_largest[GAME_MAX_EXPONENT + 1];
} GameStatistics;

/* Picks from `games`, a list of GameSummary. */
GameStatistics *game_statistics_new (GListModel *games, GameKind kind, gboolean assisted);
void game_statistics_free (GameStatistics *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GameStatistics, game_statistics_free)
