#include "game-autoplay.h"

#include "game-adviser.h"

/* Its first move bars a game from the best score, so a slip of the finger gets time to stop it. */
#define FIRST_PAUSE_MS 800

/* By the setting, which counts from 1. */
static const guint intervals_ms[] = { 1000, 500, 250, 100, 25, 0 };

struct _GameAutoplay
{
  GObject parent_instance;

  GameSession *session;
  GameAdviser *adviser;
  guint pause_id;
  gboolean is_running;
  gboolean is_moving; /* the change that the board is announcing is our own */
  const GError *weights_error;
};

G_DEFINE_FINAL_TYPE (GameAutoplay, game_autoplay, G_TYPE_OBJECT)

typedef enum
{
  PROP_RUNNING = 1,
} Property;

static GParamSpec *running_property;

static void
end_pause (gpointer data)
{
  GameAutoplay *self = data;

  self->pause_id = 0;
  game_adviser_ask (self->adviser);
}

static void
begin_pause (GameAutoplay *self)
{
  guint interval_ms = game_autoplay_get_interval_ms (self);

  if (interval_ms == 0)
    end_pause (self);
  else
    self->pause_id = g_timeout_add_once (interval_ms, end_pause, self);
}

static void
on_advised (GameAutoplay *self, const GameAdvice *advice)
{
  game_session_add_assist (self->session, GAME_ASSIST_AUTOPLAY);

  self->is_moving = TRUE;
  game_board_play (game_session_get_board (self->session), advice->ranking[0]);
  self->is_moving = FALSE;

  self->weights_error = advice->weights_error;

  if (self->is_running && game_autoplay_can_run (self))
    begin_pause (self);
  else
    game_autoplay_stop (self);
}

static void
on_board_changed (GameAutoplay *self)
{
  if (!self->is_moving)
    game_autoplay_stop (self);
}

static void
game_autoplay_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_RUNNING)
    g_value_set_boolean (value, GAME_AUTOPLAY (object)->is_running);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
game_autoplay_dispose (GObject *object)
{
  GameAutoplay *self = GAME_AUTOPLAY (object);

  g_clear_handle_id (&self->pause_id, g_source_remove);
  g_clear_object (&self->adviser);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (game_autoplay_parent_class)->dispose (object);
}

static void
game_autoplay_class_init (GameAutoplayClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = game_autoplay_get_property;
  object_class->dispose = game_autoplay_dispose;

  running_property = g_param_spec_boolean ("running", NULL, NULL, FALSE,
                                           G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, PROP_RUNNING, running_property);
}

static void
game_autoplay_init (GameAutoplay *self)
{
}

GameAutoplay *
game_autoplay_new (GameSession *session)
{
  GameAutoplay *self = g_object_new (GAME_TYPE_AUTOPLAY, NULL);
  GameBoard *board = game_session_get_board (session);

  self->session = g_object_ref (session);
  self->adviser = game_adviser_new (board);
  g_signal_connect_swapped (self->adviser, "advised", G_CALLBACK (on_advised), self);
  g_signal_connect_object (board, "changed", G_CALLBACK (on_board_changed), self,
                           G_CONNECT_SWAPPED);

  return self;
}

gboolean
game_autoplay_can_run (GameAutoplay *self)
{
  const GameState *state = game_board_get_state (game_session_get_board (self->session));

  return state->moves < GAME_MAX_AUTOPLAY_MOVES && !game_state_is_over (state);
}

void
game_autoplay_start (GameAutoplay *self)
{
  if (self->is_running || !game_autoplay_can_run (self))
    return;

  self->is_running = TRUE;
  self->pause_id = g_timeout_add_once (FIRST_PAUSE_MS, end_pause, self);
  g_object_notify_by_pspec (G_OBJECT (self), running_property);
}

void
game_autoplay_stop (GameAutoplay *self)
{
  if (!self->is_running)
    return;

  self->is_running = FALSE;
  g_clear_handle_id (&self->pause_id, g_source_remove);
  game_adviser_cancel (self->adviser);
  g_object_notify_by_pspec (G_OBJECT (self), running_property);
}

gboolean
game_autoplay_is_running (GameAutoplay *self)
{
  return self->is_running;
}

const GError *
game_autoplay_get_weights_error (GameAutoplay *self)
{
  return self->weights_error;
}

guint
game_autoplay_get_interval_ms (GameAutoplay *self)
{
  int speed = g_settings_get_int (game_session_get_settings (self->session), "autoplay-speed");

  return intervals_ms[CLAMP (speed, 1, (int) G_N_ELEMENTS (intervals_ms)) - 1];
}
