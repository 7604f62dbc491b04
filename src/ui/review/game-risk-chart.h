#pragma once

#include "game-study.h"

#include <gtk/gtk.h>

#define GAME_TYPE_RISK_CHART (game_risk_chart_get_type ())

/* The risk of losing over a game, with a numbered dot for each lesson. Time runs from left to right
 * in every language.
 *
 * Properties:
 *   study     whose report to draw
 *   selected  the index of the lesson that stands out; a click selects the nearest one
 *
 * CSS nodes:
 *   chart.risk   its "color" is that of the graph
 *   ├── axes     never drawn; its "color" is that of the axes and their labels
 *   ╰── label    one for each lesson, with .selected on one
 */
G_DECLARE_FINAL_TYPE (GameRiskChart, game_risk_chart, GAME, RISK_CHART, GtkWidget)
