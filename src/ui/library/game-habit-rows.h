#pragma once

#include "game-diagnosis.h"

#include <gtk/gtk.h>

/* Fills a box with a chart of each habit over the player's latest games.
 * Each habit's row leads to its stage of the course. */
void game_habit_rows_fill (GtkBox *box, const GameDiagnosis *diagnosis);
