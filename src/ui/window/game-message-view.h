#pragma once

#include "game-session.h"

#include <gtk/gtk.h>

typedef enum
{
  GAME_TONE_PLAIN,
  GAME_TONE_ANSWER,    /* what the player asked for */
  GAME_TONE_COMPLAINT, /* after the player's mistake */
  GAME_TONE_ERROR,     /* shown as news, with a button for all of the text */
} GameTone;

#define GAME_TYPE_MESSAGE_VIEW (game_message_view_get_type ())

/* The two lines of text below the board, whose size never depends on what they say. It
 * follows its property "session": it introduces each game, and shows the hint.
 *
 * A remark lasts until the next change of the board. News, which may come with a button, outlasts a
 * few moves, so that a fast player sees it too. A game from a file says so whenever there is
 * neither. While saving fails, an alarm takes the place of all but remarks and errors.
 *
 * CSS node: message, with .complaint after the player's mistake or an error, .answer for
 * what the player asked, and .alarm.
 */
G_DECLARE_FINAL_TYPE (GameMessageView, game_message_view, GAME, MESSAGE_VIEW, GtkWidget)

/* Shows the text, and has a screen reader say it. */
void game_message_view_show (GameMessageView *self, GameTone tone, const char *text);

const char *game_message_view_get_text (GameMessageView *self);

/* Has a screen reader say the text, and after it any news that the same change has brought. */
void game_message_view_announce (GameMessageView *self, const char *text);
