#pragma once

#include "game-session.h"

#include <gtk/gtk.h>

#define GAME_TYPE_MESSAGE_VIEW (game_message_view_get_type ())

/* The two lines of text below the board, whose size never depends on what they say.
 *
 * A remark lasts until the next change of the board. News, which may come with a button, outlasts a
 * few moves, so that a fast player sees it too.
 *
 * CSS node: message, with .complaint after the player's mistake or an error, and .answer for
 * what the player asked.
 */
G_DECLARE_FINAL_TYPE (GameMessageView, game_message_view, GAME, MESSAGE_VIEW, GtkWidget)

/* Keeps a reference to the session, and from then on introduces each game. Call it once. */
void game_message_view_bind (GameMessageView *self, GameSession *session);

const char *game_message_view_get_text (GameMessageView *self);

/* These are spoken too. */
void game_message_view_remark (GameMessageView *self, const char *text);
void game_message_view_tell (GameMessageView *self, const char *text); /* what was asked for */
void game_message_view_complain (GameMessageView *self, const char *text);
void game_message_view_complain_game_over (GameMessageView *self);

/* Shows it as news, with a button for all of the text, since that may be long. */
void game_message_view_show_error (GameMessageView *self, const char *text);
