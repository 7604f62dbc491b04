#include "game-trend.h"

#include <math.h>

static const GameLessons *
get_report (const GArray *reports, guint index)
{
  return &g_array_index (reports, GameKeptLessons, index).lessons;
}

static double
compute_rate (const GArray *reports, guint first, guint n_reports)
{
  double n_lessons = 0;
  double n_moves = 0;

  for (guint i = first; i < first + n_reports; i++)
    {
      n_lessons += get_report (reports, i)->n_lessons;
      n_moves += get_report (reports, i)->n_moves;
    }

  return round (1000 * n_lessons / MAX (n_moves, 1)) / 10;
}

/* Of reasons that are equally common, the one that got there in newer games wins. */
static GameReasonKind
find_commonest_reason (const GArray *reports, guint n_reports)
{
  GameReasonKind commonest = GAME_REASON_OTHER;
  guint counts[GAME_N_REASONS] = { 0 };

  for (guint i = 0; i < n_reports; i++)
    for (guint j = 0; j < get_report (reports, i)->n_lessons; j++)
      {
        GameReasonKind kind = get_report (reports, i)->lessons[j].reason.kind;

        if (kind != GAME_REASON_OTHER && ++counts[kind] > counts[commonest])
          commonest = kind;
      }

  return commonest;
}

GameTrend
game_trend_compute (const GArray *reports)
{
  guint n_games = MIN (reports->len, 2 * GAME_TREND_GROUP_SIZE);
  GameTrend self = { .n_recent = n_games - n_games / 2, .n_earlier = n_games / 2 };

  self.recent_rate = compute_rate (reports, 0, self.n_recent);
  self.earlier_rate = compute_rate (reports, self.n_recent, self.n_earlier);
  self.commonest_reason = find_commonest_reason (reports, n_games);

  return self;
}
