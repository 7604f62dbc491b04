#include "game-coach-actions.h"

#include "game-adviser.h"
#include "game-compat.h"
#include "game-hint-text.h"
#include "game-speech.h"

#include <glib/gi18n.h>

struct _GameCoachActions
{
  GObject parent_instance;

  GameCoachViews views;
  GameSession *session;
  GameAutoplay *autoplay;
  GameAdviser *adviser;
  GSimpleAction *hint_action;
  GSimpleAction *autoplay_action;
  guint update_id;
  const GError *told_weights_error;
};

G_DEFINE_FINAL_TYPE (GameCoachActions, game_coach_actions, G_TYPE_OBJECT)

static void
update_actions (GameCoachActions *self)
{
  gboolean is_running = game_autoplay_is_running (self->autoplay);

  g_simple_action_set_enabled (self->hint_action,
                               !game_board_is_over (game_session_get_board (self->session)));
  g_simple_action_set_enabled (self->autoplay_action,
                               !is_running && game_autoplay_can_run (self->autoplay));
}

static void
tell_weights_error_once (GameCoachActions *self, const GError *weights_error)
{
  if (weights_error == NULL || weights_error == self->told_weights_error)
    return;

  self->told_weights_error = weights_error;
  game_message_view_show_error (self->views.message, weights_error->message);
}

static void
on_advised (GameCoachActions *self, const GameAdvice *advice)
{
  g_autofree char *text = game_hint_text_format (advice);

  /* The hint covers the error, which shows from the next move on. */
  tell_weights_error_once (self, advice->weights_error);

  game_session_add_assist (self->session, GAME_ASSIST_HINT);
  game_board_view_mark (self->views.board_view, advice->ranking[0]);
  game_arrows_mark (self->views.arrows, advice->ranking[0]);
  game_message_view_tell (self->views.message, text);
}

static void
on_hint (GameCoachActions *self)
{
  game_autoplay_stop (self->autoplay);
  game_adviser_ask (self->adviser);
}

static void
on_board_changed (GameCoachActions *self)
{
  game_arrows_unmark (self->views.arrows);
  update_actions (self);
}

static void
finish_stopping (gpointer data)
{
  GameCoachActions *self = data;

  self->update_id = 0;
  update_actions (self);
}

static void
announce_running (GameCoachActions *self, const GameState *state)
{
  g_autofree char *score = game_speech_describe_score (state);
  g_autofree char *stopped = g_strjoin (" ", _ ("Autoplay has stopped."), score, NULL);

  if (!game_state_is_over (state))
    game_compat_announce (GTK_WIDGET (self->views.message),
                          game_autoplay_is_running (self->autoplay)
                              ? _ ("The coach is playing. Any key stops it.")
                              : stopped);
}

static void
on_running_changed (GameCoachActions *self)
{
  const GameState *state = game_board_get_state (game_session_get_board (self->session));

  g_clear_handle_id (&self->update_id, g_source_remove);
  g_simple_action_set_enabled (self->autoplay_action, FALSE);

  announce_running (self, state);

  if (game_autoplay_is_running (self->autoplay))
    return;

  /* Not yet, since the key that stopped it may be the one that starts it. */
  self->update_id = g_idle_add_once (finish_stopping, self);

  tell_weights_error_once (self, game_autoplay_get_weights_error (self->autoplay));
  if (state->moves == GAME_MAX_AUTOPLAY_MOVES)
    game_message_view_tell (self->views.message, _ ("Autoplay stops at two million moves."));
}

static void
game_coach_actions_dispose (GObject *object)
{
  GameCoachActions *self = GAME_COACH_ACTIONS (object);

  g_clear_handle_id (&self->update_id, g_source_remove);
  g_clear_object (&self->adviser);
  g_clear_object (&self->autoplay);
  g_clear_object (&self->session);
  g_clear_object (&self->hint_action);
  g_clear_object (&self->autoplay_action);

  G_OBJECT_CLASS (game_coach_actions_parent_class)->dispose (object);
}

static void
game_coach_actions_class_init (GameCoachActionsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = game_coach_actions_dispose;
}

static void
game_coach_actions_init (GameCoachActions *self)
{
  self->hint_action = g_simple_action_new ("hint", NULL);
  self->autoplay_action = g_simple_action_new ("autoplay", NULL);
}

static void
follow (gpointer object, const char *signal, GCallback handler, gpointer data)
{
  g_signal_connect_object (object, signal, handler, data, G_CONNECT_SWAPPED);
}

GameCoachActions *
game_coach_actions_new (GActionMap *window,
                        GameSession *session,
                        GameAutoplay *autoplay,
                        GameCoachViews views)
{
  GameCoachActions *self = g_object_new (GAME_TYPE_COACH_ACTIONS, NULL);
  GameBoard *board = game_session_get_board (session);

  self->views = views;
  self->session = g_object_ref (session);
  self->autoplay = g_object_ref (autoplay);
  self->adviser = game_adviser_new (board);

  follow (board, "changed", G_CALLBACK (on_board_changed), self);
  follow (self->adviser, "advised", G_CALLBACK (on_advised), self);
  follow (autoplay, "notify::running", G_CALLBACK (on_running_changed), self);
  follow (self->hint_action, "activate", G_CALLBACK (on_hint), self);
  follow (self->autoplay_action, "activate", G_CALLBACK (game_autoplay_start), autoplay);

  g_action_map_add_action (window, G_ACTION (self->hint_action));
  g_action_map_add_action (window, G_ACTION (self->autoplay_action));
  update_actions (self);

  return self;
}
