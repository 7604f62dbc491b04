#pragma once

#include "game-commands.h"

typedef struct
{
  GameState end;
  guint n_moves; /* that the coach played */
  double cpu_ms;
  const GError *weights_error; /* set if the coach played without its weights */
} GameSeriesResult;

/* The games that the coach plays by itself, side by side on all cores. The first goes on from the
 * arguments' history, and the others start in the same way with the seeds that follow. */
typedef struct _GameSeries GameSeries;

/* Starts playing at once. With --save, a worker adds the moves to the arguments' history, so leave
 * that alone until the series is freed. */
GameSeries *game_series_new (const GameArguments *arguments);

/* Call this only after the last result has been taken. */
void game_series_free (GameSeries *self);

/* Gives the results in the order of their seeds. Returns FALSE if the next one takes longer. */
gboolean game_series_take_result (GameSeries *self, GTimeSpan timeout, GameSeriesResult *result);

/* Ends every game after the move that it is on. */
void game_series_stop (GameSeries *self);

/* Counts the moves of all games so far, including those under way. */
guint64 game_series_count_moves (GameSeries *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GameSeries, game_series_free)
