#pragma once

#include <gtk/gtk.h>

typedef enum
{
  GAME_TONE_PLAIN,
  GAME_TONE_ANSWER,    /* what the player asked for */
  GAME_TONE_COMPLAINT, /* after the player's mistake */
  GAME_TONE_NEWS,
  GAME_TONE_CHEER, /* news of a record; it waits until other news has ended */
  GAME_TONE_ERROR, /* news, with a button for all of the text */
} GameTone;

#define GAME_TYPE_MESSAGE_VIEW (game_message_view_get_type ())

/* The two lines of text below the board, whose size never depends on what they say. Of the texts
 * that it has, it shows the first of these:
 *
 *   a remark  lasts until the next change of the board
 *   an error  is news that comes before the alarm
 *   an alarm  says that saving fails
 *   news      outlasts a few moves, so that a fast player sees it too; it may be an offer
 *   a status  says what holds for the whole game
 *
 * CSS node: message, with .answer, .complaint, .cheer or .alarm
 */
G_DECLARE_FINAL_TYPE (GameMessageView, game_message_view, GAME, MESSAGE_VIEW, GtkWidget)

/* Shows the text, and has a screen reader say it. News and cheers come with a change of the game,
 * so they wait for the announcement of that change. News without a text shows the status. */
void game_message_view_show (GameMessageView *self, GameTone tone, const char *text);

/* These replace a text in silence. NULL removes it. A claimable status has a button. */
void game_message_view_set_remark (GameMessageView *self, const char *text);
void game_message_view_set_alarm (GameMessageView *self, const char *text);
void game_message_view_set_status (GameMessageView *self, const char *text, gboolean is_claimable);

/* Adds a button to the news, which activates the action with that string. */
void game_message_view_offer (GameMessageView *self,
                              const char *label,
                              const char *action,
                              const char *target);

/* Adds a button to the remark, which opens that stage of the course. */
void game_message_view_link (GameMessageView *self, const char *title, const char *stage);

/* Removes the news if it is an offer with that target, or any for NULL. Returns whether it was. */
gboolean game_message_view_withdraw_offer (GameMessageView *self, const char *target);

/* Tell it of each change of the board. No message outlives its game. */
void game_message_view_age_news (GameMessageView *self);
void game_message_view_clear (GameMessageView *self);

const char *game_message_view_get_text (GameMessageView *self);

/* Has a screen reader say the text, and after it any news that the same change has brought. */
void game_message_view_announce (GameMessageView *self, const char *text);
