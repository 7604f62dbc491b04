#pragma once

#include "game-lessons.h"
#include "game-summary.h"

/* Keeps the report of each reviewed game in a file of its own, beside the games. A file that is
 * missing, damaged or from another version counts as no report, so nothing here has an error to
 * tell. The first two functions block, and any thread may call them. */

/* Returns FALSE unless there is a report for the game with that id, made from these very moves. */
gboolean game_report_cache_load (const char *id, const GameHistory *history, GameReport *report);
void game_report_cache_save (const char *id, const GameHistory *history, const GameReport *report);

typedef struct
{
  GameRules rules;
  GameReport report;
} GameKeptReport;

/* Finds the reports of these games, an array of GameSummary that nobody may change meanwhile. Games
 * from a file are left out until the player claims them. A game that has gone on since its review
 * still has the report of its moves until then. The files of deleted games are removed on the way.
 *
 * The result is an array of GameKeptReport, the newest game first, or NULL if cancelled. */
void game_report_cache_list_async (GPtrArray *games,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer data);
GArray *game_report_cache_list_finish (GAsyncResult *result);
