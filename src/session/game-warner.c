#include "game-warner.h"

/* Nobody can react to a warning faster than this, so any key that comes sooner was on its way. */
#define REACTION_TIME (200 * G_TIME_SPAN_MILLISECOND)

/* To overrule a warning takes a pause, which a player who hammers the keys does not make. */
#define PAUSE_TO_CONFIRM (400 * G_TIME_SPAN_MILLISECOND)

struct _GameWarner
{
  GObject parent_instance;

  GameBoard *board;
  GameScoreboard *scoreboard;
  GSettings *settings;
  gboolean is_enabled;

  GCancellable *preparation; /* while the worker runs */
  gboolean is_outdated;      /* whether the board has changed since it began */
  gboolean has_failed;       /* whether a solve in this game needed too much memory */

  int held; /* a GameDirection, or GAME_NO_DIRECTION */
  gint64 warned_at;
  gint64 tried_at;
};

G_DEFINE_FINAL_TYPE (GameWarner, game_warner, G_TYPE_OBJECT)

static guint warned_signal;

static void prepare (GameWarner *self);

static void
on_prepared (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree GameJudgement *judgement = game_judgement_compute_finish (result);
  GameWarner *self = data;

  /* After a cancellation the warner may have been freed. */
  if (judgement == NULL)
    return;

  g_clear_object (&self->preparation);
  self->has_failed = judgement->basis == GAME_BASIS_TOO_LARGE;

  if (self->is_outdated)
    prepare (self);
}

static void
prepare (GameWarner *self)
{
  const GameState *state = game_board_get_state (self->board);

  self->is_outdated = self->preparation != NULL;
  if (self->is_outdated || !self->is_enabled || self->has_failed || game_state_is_over (state) ||
      game_position_is_empty (&state->position))
    return;

  self->preparation = g_cancellable_new ();
  game_judgement_compute_async (&state->position, state->rules, GAME_DEPTH_PREPARED,
                                self->preparation, on_prepared, self);
}

static void
restart (GameWarner *self)
{
  g_cancellable_cancel (self->preparation);
  g_clear_object (&self->preparation);
  self->is_enabled = g_settings_get_boolean (self->settings, "warn");
  self->has_failed = FALSE;
  self->held = GAME_NO_DIRECTION;
  prepare (self);
}

static void
on_board_changed (GameWarner *self, const GameChange *change)
{
  self->held = GAME_NO_DIRECTION;

  if (change->cause == GAME_CAUSE_START)
    restart (self);
  else
    prepare (self);
}

static void
game_warner_finalize (GObject *object)
{
  GameWarner *self = GAME_WARNER (object);

  g_cancellable_cancel (self->preparation);
  g_clear_object (&self->preparation);
  g_object_unref (self->settings);
  g_object_unref (self->scoreboard);
  g_object_unref (self->board);

  G_OBJECT_CLASS (game_warner_parent_class)->finalize (object);
}

static void
game_warner_class_init (GameWarnerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = game_warner_finalize;

  warned_signal = g_signal_new ("warned", GAME_TYPE_WARNER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_INT);
}

static void
game_warner_init (GameWarner *self)
{
}

GameWarner *
game_warner_new (GameBoard *board, GameScoreboard *scoreboard, GSettings *settings)
{
  GameWarner *self = g_object_new (GAME_TYPE_WARNER, NULL);

  self->board = g_object_ref (board);
  self->scoreboard = g_object_ref (scoreboard);
  self->settings = g_object_ref (settings);
  g_signal_connect_object (board, "changed", G_CALLBACK (on_board_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::warn", G_CALLBACK (restart), self,
                           G_CONNECT_SWAPPED);
  restart (self);

  return self;
}

gboolean
game_warner_allows (GameWarner *self, GameDirection direction, gint64 time)
{
  const GameState *state = game_board_get_state (self->board);
  gint64 pause = time - self->tried_at;
  GameJudgement judgement;

  self->tried_at = time;

  if (self->held == (int) direction)
    return pause >= PAUSE_TO_CONFIRM;
  if (game_warner_is_holding (self) && time - self->warned_at < REACTION_TIME)
    return FALSE;

  /* A blocked slide replaces the warning by a message of its own. */
  self->held = GAME_NO_DIRECTION;

  if (!self->is_enabled || game_state_is_over (state) ||
      !game_judgement_warns (&judgement, &state->position, state->rules, direction))
    return TRUE;

  self->held = (int) direction;
  self->warned_at = time;
  game_scoreboard_add_help (self->scoreboard, GAME_ASSIST_WARNING);
  g_signal_emit (self, warned_signal, 0, &judgement, direction);

  return FALSE;
}

gboolean
game_warner_is_holding (GameWarner *self)
{
  return self->held != GAME_NO_DIRECTION;
}
