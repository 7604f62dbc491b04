#pragma once

#include <gtk/gtk.h>

#define GAME_TYPE_SCORE_CARD (game_score_card_get_type ())

/* A number under a title. Properties:
 *   title
 *   value          a number, which it formats
 *   highlighted    adds .beaten
 *   tag            a word beside the title, or NULL
 *
 * CSS nodes:
 *   scorecard
 *   ├── label.name
 *   ├── label.value
 *   ├── label.tag
 *   ╰── label.gain, with .odd and .even in turn
 */
G_DECLARE_FINAL_TYPE (GameScoreCard, game_score_card, GAME, SCORE_CARD, GtkWidget)

void game_score_card_set_text (GameScoreCard *self, const char *text);

/* Lets "+points" float up when the number next changes. */
void game_score_card_show_gain (GameScoreCard *self, guint64 points);
