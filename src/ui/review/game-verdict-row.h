#pragma once

#include "game-review.h"

#include <gtk/gtk.h>

#define GAME_TYPE_VERDICT_ROW (game_verdict_row_get_type ())

/* One of a review's worst moves, as a button that activates "moves.show" with the move.
 *
 * CSS node: button.verdict, with .current while its move is on show.
 */
G_DECLARE_FINAL_TYPE (GameVerdictRow, game_verdict_row, GAME, VERDICT_ROW, GtkButton)

void game_verdict_row_set (GameVerdictRow *self, const GameMoveCost *verdict, gboolean is_current);
