#pragma once

#include <gio/gio.h>

#define GAME_TYPE_PROGRESS (game_progress_get_type ())

/* A cancellable that also says how far its operation has come. A worker thread reports to it, and
 * its property "fraction", from 0 to 1, follows on the main thread. */
G_DECLARE_FINAL_TYPE (GameProgress, game_progress, GAME, PROGRESS, GCancellable)

GameProgress *game_progress_new (void);

/* Any thread may call this, as often as it likes. It does nothing with NULL or a plain
 * GCancellable, so an operation needs no second argument for its progress. */
void game_progress_report (GCancellable *cancellable, double fraction);
