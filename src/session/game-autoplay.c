#include "game-autoplay.h"

#include "game-estimate.h"
#include "game-param.h"

/* After the coach's first move a game no longer counts for the Best. This pause gives a player who
 * started it by mistake the time to stop it. */
#define FIRST_PAUSE_MS 800

/* The pause between moves for each value of "autoplay-speed", from 1 up. */
static const guint intervals_ms[] = { 1000, 500, 250, 100, 25, 0 };

struct _GameAutoplay
{
  GObject parent_instance;

  GameBoard *board;
  GameScoreboard *scoreboard;
  GSettings *settings;
  GCancellable *request; /* for the coach's moves; NULL unless it is running */
  guint pause_id;
  gboolean is_moving;
  const GError *weights_error;
};

G_DEFINE_FINAL_TYPE (GameAutoplay, game_autoplay, G_TYPE_OBJECT)

static GParamSpec *running_property;

static void on_estimate_computed (GObject *source, GAsyncResult *result, gpointer data);

static void
estimate_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const GameState *state = data;
  GameEstimate *estimate = g_new (GameEstimate, 1);

  game_estimate_compute (estimate, &state->position, state->rules, GAME_EFFORT_NORMAL, cancellable);
  g_task_return_pointer (task, estimate, g_free);
}

static void
end_pause (gpointer data)
{
  GameAutoplay *self = data;
  g_autoptr (GTask) task = g_task_new (NULL, self->request, on_estimate_computed, self);

  self->pause_id = 0;
  g_task_set_task_data (task, g_memdup2 (game_board_get_state (self->board), sizeof (GameState)),
                        g_free);

  /* However fast the answers come, input and drawing go first. */
  g_task_set_priority (task, G_PRIORITY_DEFAULT_IDLE);
  g_task_run_in_thread (task, estimate_in_thread);
}

static void
on_estimate_computed (GObject *source, GAsyncResult *result, gpointer data)
{
  GameAutoplay *self = data;
  g_autofree GameEstimate *estimate = g_task_propagate_pointer (G_TASK (result), NULL);

  /* After a cancellation the autoplay may have been freed. */
  if (estimate == NULL)
    return;

  self->weights_error = estimate->weights_error;
  game_scoreboard_add_help (self->scoreboard, GAME_ASSIST_AUTOPLAY);

  self->is_moving = TRUE;
  game_board_play (self->board, estimate->ranking[0]);
  self->is_moving = FALSE;

  if (self->request == NULL || !game_autoplay_can_run (self))
    game_autoplay_stop (self);
  else if (game_autoplay_get_interval_ms (self) == 0)
    end_pause (self);
  else
    self->pause_id = g_timeout_add_once (game_autoplay_get_interval_ms (self), end_pause, self);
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
  g_value_set_boolean (value, game_autoplay_is_running (GAME_AUTOPLAY (object)));
}

static void
game_autoplay_dispose (GObject *object)
{
  GameAutoplay *self = GAME_AUTOPLAY (object);

  g_clear_handle_id (&self->pause_id, g_source_remove);
  g_cancellable_cancel (self->request);
  g_clear_object (&self->request);
  g_clear_object (&self->board);
  g_clear_object (&self->scoreboard);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (game_autoplay_parent_class)->dispose (object);
}

static void
game_autoplay_class_init (GameAutoplayClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = game_autoplay_get_property;
  object_class->dispose = game_autoplay_dispose;

  running_property = g_param_spec_boolean ("running", NULL, NULL, FALSE, GAME_PARAM_READABLE);
  g_object_class_install_property (object_class, 1, running_property);
}

static void
game_autoplay_init (GameAutoplay *self)
{
}

GameAutoplay *
game_autoplay_new (GameBoard *board, GameScoreboard *scoreboard, GSettings *settings)
{
  GameAutoplay *self = g_object_new (GAME_TYPE_AUTOPLAY, NULL);

  self->board = g_object_ref (board);
  self->scoreboard = g_object_ref (scoreboard);
  self->settings = g_object_ref (settings);

  /* Stopping may show a message, so it waits until the views have followed the change. */
  g_signal_connect_object (board, "changed", G_CALLBACK (on_board_changed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  return self;
}

gboolean
game_autoplay_can_run (GameAutoplay *self)
{
  const GameState *state = game_board_get_state (self->board);

  return state->moves < GAME_MAX_AUTOPLAY_MOVES && !game_state_is_over (state);
}

void
game_autoplay_start (GameAutoplay *self)
{
  if (self->request != NULL || !game_autoplay_can_run (self))
    return;

  self->request = g_cancellable_new ();
  self->pause_id = g_timeout_add_once (FIRST_PAUSE_MS, end_pause, self);
  g_object_notify_by_pspec (G_OBJECT (self), running_property);
}

void
game_autoplay_stop (GameAutoplay *self)
{
  if (self->request == NULL)
    return;

  g_clear_handle_id (&self->pause_id, g_source_remove);
  g_cancellable_cancel (self->request);
  g_clear_object (&self->request);
  g_object_notify_by_pspec (G_OBJECT (self), running_property);
}

gboolean
game_autoplay_is_running (GameAutoplay *self)
{
  return self->request != NULL;
}

gboolean
game_autoplay_is_moving (GameAutoplay *self)
{
  return self->is_moving;
}

const GError *
game_autoplay_get_weights_error (GameAutoplay *self)
{
  return self->weights_error;
}

guint
game_autoplay_get_interval_ms (GameAutoplay *self)
{
  int speed = g_settings_get_int (self->settings, "autoplay-speed");

  return intervals_ms[CLAMP (speed, 1, (int) G_N_ELEMENTS (intervals_ms)) - 1];
}
