#pragma once

#include "game-summary.h"

#include <gtk/gtk.h>

#define GAME_TYPE_SUMMARY_ROW (game_summary_row_get_type ())

/* One game in a list: its largest tile, score, date and details.
 *
 * CSS node: summary
 */
G_DECLARE_FINAL_TYPE (GameSummaryRow, game_summary_row, GAME, SUMMARY_ROW, GtkGrid)

GtkWidget *game_summary_row_new (void);
void game_summary_row_set (GameSummaryRow *self, const GameSummary *summary, gboolean is_current);
