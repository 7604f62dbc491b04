#pragma once

#include "game-advice.h"
#include "game-history.h"

/* Games that the coach plays by itself, side by side on all cores. */
typedef struct
{
  GameHistory *first; /* the others start like it, with the seeds that follow */
  GameSetup setup;    /* of those others */
  guint n_games;
  guint max_moves;
  GameEffort effort;
  gboolean records; /* whether the first game's moves are added to its history */
} GameSeriesPlan;

typedef struct
{
  GameState end;
  guint n_moves; /* that the coach played */
  double cpu_ms;
  const GError *weights_error; /* as in GameAdvice */
} GameSeriesResult;

typedef struct _GameSeries GameSeries;

/* Starts at once. The plan, and its history, are not to be touched until the series is freed. */
GameSeries *game_series_new (const GameSeriesPlan *plan);

/* Only after the last result has been taken. */
void game_series_free (GameSeries *self);

/* Gives the results in the order of their seeds. Returns FALSE if the next one takes longer. */
gboolean game_series_take_result (GameSeries *self, GTimeSpan timeout, GameSeriesResult *result);

/* Ends every game after the move that it is on. */
void game_series_stop (GameSeries *self);

/* In all games so far, those under way included. */
guint64 game_series_count_moves (GameSeries *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GameSeries, game_series_free)
