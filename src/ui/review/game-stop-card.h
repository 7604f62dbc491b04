#pragma once

#include "game-board-view.h"
#include "game-timeline.h"

#define GAME_TYPE_STOP_CARD (game_stop_card_get_type ())

/* Explains one stop of a review, with a button for each stop and for each of its boards.
 *
 * Properties:
 *   stop   the number of the stop on the card, where 0 is the one without a number
 *   board  which of its boards is chosen, or -1 once the timeline has moved on
 *
 * CSS node: box.stop
 */
G_DECLARE_FINAL_TYPE (GameStopCard, game_stop_card, GAME, STOP_CARD, GtkBox)

/* Takes the summary, which may be NULL, and a reference to the array of numbered stops. It
 * puts those on the timeline, and moves that to the stop that the player chooses. */
void game_stop_card_set_stops (GameStopCard *self,
                               GameTimeline *timeline,
                               GameStop *summary,
                               GPtrArray *stops);

/* Tell it where the timeline is. It turns to the numbered stop there, or else to `passing`, which
 * it takes. If that is NULL, it stays as it is. */
void game_stop_card_follow (GameStopCard *self, guint move, GameStop *passing);

/* Plays the chosen board in a view without a GameBoard. Returns its stop, or NULL if none is
 * chosen. */
const GameStop *game_stop_card_draw (GameStopCard *self, GameBoardView *view);
