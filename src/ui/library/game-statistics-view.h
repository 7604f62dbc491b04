#pragma once

#include "game-state.h"

#include <gtk/gtk.h>

#define GAME_TYPE_STATISTICS_VIEW (game_statistics_view_get_type ())

/* The figures and charts of one size and rule set, which the player picks. */
G_DECLARE_FINAL_TYPE (GameStatisticsView, game_statistics_view, GAME, STATISTICS_VIEW, GtkWidget)

/* `games` is an array of GameSummary, of which the view keeps a copy. It starts on the size and
 * rules of `current` if those have games. */
void game_statistics_view_set_games (GameStatisticsView *self,
                                     GPtrArray *games,
                                     const GameState *current);
