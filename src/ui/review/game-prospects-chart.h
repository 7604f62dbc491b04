#pragma once

#include "game-review.h"

#include <gtk/gtk.h>

#define GAME_TYPE_PROSPECTS_CHART (game_prospects_chart_get_type ())

/* A review's outlook, move by move, with a dot on each of the worst moves and a line at the move on
 * show. A click or a drag moves the timeline. Properties: review, timeline.
 *
 * CSS node: chart, whose "color" is that of the graph.
 */
G_DECLARE_FINAL_TYPE (GameProspectsChart, game_prospects_chart, GAME, PROSPECTS_CHART, GtkWidget)
