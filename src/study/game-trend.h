#pragma once

#include "game-kept-lessons.h"

/* Each of the two groups that a trend compares has at most this many games. */
#define GAME_TREND_GROUP_SIZE 10

/* How a player's latest reviewed games compare with those before them. */
typedef struct
{
  guint n_recent;  /* the newer half of the games */
  guint n_earlier; /* 0 if there is only one game */

  /* Lessons per 100 moves, rounded to a tenth. */
  double recent_rate;
  double earlier_rate;

  /* In both groups together. It is GAME_REASON_OTHER if no lesson has a reason. */
  GameReasonKind commonest_reason;
} GameTrend;

/* `reports` is an array of GameKeptLessons, the newest first. */
GameTrend game_trend_compute (const GArray *reports);
