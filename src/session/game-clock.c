#include "game-clock.h"

#include "game-param.h"

/* After this long without a move the clock stands still. The next move sets it right. */
#define SECONDS_UNTIL_PAUSE 10

struct _GameClock
{
  GObject parent_instance;

  GameBoard *board;
  gboolean enabled;
  guint64 seconds;
  guint tick_id;
};

G_DEFINE_FINAL_TYPE (GameClock, game_clock, G_TYPE_OBJECT)

typedef enum
{
  PROP_ENABLED = 1,
  PROP_SECONDS,
  PROP_RUNNING,
} Property;

static GParamSpec *properties[PROP_RUNNING + 1];

static const GameMetadata *
get_metadata (GameClock *self)
{
  return game_history_get_metadata (game_board_get_history (self->board));
}

static void
set_seconds (GameClock *self, guint64 seconds)
{
  if (self->seconds == seconds)
    return;

  self->seconds = seconds;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SECONDS]);
}

static void
stop (GameClock *self)
{
  if (self->tick_id == 0)
    return;

  g_clear_handle_id (&self->tick_id, g_source_remove);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RUNNING]);
}

static void schedule_tick (GameClock *self);

static void
on_tick (gpointer data)
{
  GameClock *self = data;
  guint64 pause = game_day_get_time () - get_metadata (self)->played_at;

  if (pause <= SECONDS_UNTIL_PAUSE)
    {
      set_seconds (self, get_metadata (self)->seconds_played + pause);
      schedule_tick (self);
      return;
    }

  self->tick_id = 0;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RUNNING]);
}

/* Time played counts whole seconds of the system's clock, so each tick waits for the next of them.
 */
static void
schedule_tick (GameClock *self)
{
  gint64 wait_us = G_USEC_PER_SEC - g_get_real_time () % G_USEC_PER_SEC;

  self->tick_id = g_timeout_add_once ((guint) (wait_us / 1000) + 1, on_tick, self);
}

static void
on_board_changed (GameClock *self, const GameChange *change)
{
  if (!self->enabled)
    return;

  set_seconds (self, get_metadata (self)->seconds_played);

  if (game_change_get_cause (change) == GAME_CAUSE_START || game_board_is_over (self->board))
    {
      stop (self);
    }
  else if (self->tick_id == 0)
    {
      schedule_tick (self);
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RUNNING]);
    }
}

static void
game_clock_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SECONDS)
    g_value_set_uint64 (value, GAME_CLOCK (object)->seconds);
  else
    g_value_set_boolean (value, GAME_CLOCK (object)->tick_id != 0);
}

static void
game_clock_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GameClock *self = GAME_CLOCK (object);

  self->enabled = g_value_get_boolean (value);
  stop (self);
  set_seconds (self, get_metadata (self)->seconds_played);
}

static void
game_clock_finalize (GObject *object)
{
  g_clear_handle_id (&GAME_CLOCK (object)->tick_id, g_source_remove);
  g_object_unref (GAME_CLOCK (object)->board);

  G_OBJECT_CLASS (game_clock_parent_class)->finalize (object);
}

static void
game_clock_class_init (GameClockClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = game_clock_get_property;
  object_class->set_property = game_clock_set_property;
  object_class->finalize = game_clock_finalize;

  properties[PROP_ENABLED] =
      g_param_spec_boolean ("enabled", NULL, NULL, FALSE, GAME_PARAM_WRITABLE);
  properties[PROP_SECONDS] =
      g_param_spec_uint64 ("seconds", NULL, NULL, 0, G_MAXUINT64, 0, GAME_PARAM_READABLE);
  properties[PROP_RUNNING] =
      g_param_spec_boolean ("running", NULL, NULL, FALSE, GAME_PARAM_READABLE);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);
}

static void
game_clock_init (GameClock *self)
{
}

GameClock *
game_clock_new (GameBoard *board)
{
  GameClock *self = g_object_new (GAME_TYPE_CLOCK, NULL);

  self->board = g_object_ref (board);
  g_signal_connect_object (board, "changed", G_CALLBACK (on_board_changed), self,
                           G_CONNECT_SWAPPED);

  return self;
}
