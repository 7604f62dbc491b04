#pragma once

#include <gtk/gtk.h>

#define GAME_TYPE_SCORE_CHART (game_score_chart_get_type ())

/* Scores from the oldest game to the newest, as bars. Where the games are too many for a bar each,
 * one stands for several: solid up to their mean, and faint up to their best.
 *
 * CSS node: chart, whose "color" is that of the bars.
 */
G_DECLARE_FINAL_TYPE (GameScoreChart, game_score_chart, GAME, SCORE_CHART, GtkWidget)

/* `games` is an array of GameSummary, oldest first. The chart keeps a reference to it. */
void game_score_chart_set_games (GameScoreChart *self, GPtrArray *games, guint64 top_score);
