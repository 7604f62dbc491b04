#pragma once

#include "game-lessons.h"
#include "game-summary.h"

/* Keeps the lessons of each reviewed game in a file of its own, beside the games. A file that is
 * missing, damaged or from another version counts as none, so nothing here has an error to
 * tell. The first two functions block, and any thread may call them. */

/* Returns FALSE unless there are lessons for the game with that id, made from these very moves. */
gboolean game_kept_lessons_load (const char *id, const GameHistory *history, GameLessons *self);
void game_kept_lessons_save (const char *id, const GameHistory *history, const GameLessons *self);

/* Reads a game's lessons on a worker, or else computes and keeps them. It copies the history. `id`
 * names the stored game; if it is NULL, nothing is kept. Pass a GameProgress as the cancellable to
 * follow the work. Free the result with g_free(). It is NULL once the cancellable is cancelled. */
void game_lessons_load_async (const GameHistory *history,
                              const char *id,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer data);
GameLessons *game_lessons_load_finish (GAsyncResult *result);

typedef struct
{
  GameRules rules;
  GameLessons lessons;
} GameKeptLessons;

/* Finds the lessons of these games, an array of GameSummary that nobody may change meanwhile. Games
 * from a file are left out until the player claims them. A game that has gone on since its review
 * still has the lessons of its moves until then. The files of deleted games are removed on the way.
 *
 * The result is an array of GameKeptLessons, the newest game first, or NULL if cancelled. */
void game_kept_lessons_list_async (GPtrArray *games,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer data);
GArray *game_kept_lessons_list_finish (GAsyncResult *result);
