#pragma once

#include "game-board.h"
#include "game-stop.h"

#include <gtk/gtk.h>

#define GAME_TYPE_TIMELINE (game_timeline_get_type ())

/* Steps, plays and scrubs through the game on a board, under a chart of its risk. Playing pauses at
 * each stop, and the pointer snaps to it.
 *
 * CSS node: box.timeline
 */
G_DECLARE_FINAL_TYPE (GameTimeline, game_timeline, GAME, TIMELINE, GtkBox)

/* Call it once. From then on, only the timeline may move the board. */
void game_timeline_set_board (GameTimeline *self, GameBoard *board);

/* Numbers the GameStop items from 1, and keeps a reference to the array. At a stop the heading
 * names the move to come, and with `looks_ahead` it does so everywhere. */
void game_timeline_set_stops (GameTimeline *self, GPtrArray *stops, gboolean looks_ahead);

void game_timeline_show_risks (GameTimeline *self, const GameLessons *lessons);

/* Pauses too. A move outside the game means its start or its end. */
void game_timeline_seek (GameTimeline *self, gint64 move);
