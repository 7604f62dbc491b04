#pragma once

#include <gtk/gtk.h>

#define GAME_TYPE_TREND_VIEW (game_trend_view_get_type ())

/* Whether the lessons in some games are getting rarer, and their commonest reason. It shows nothing
 * if none of the games has been reviewed.
 *
 * Property: games, a GPtrArray of GameSummary that never changes.
 *
 * CSS node: box.trend
 */
G_DECLARE_FINAL_TYPE (GameTrendView, game_trend_view, GAME, TREND_VIEW, GtkBox)
