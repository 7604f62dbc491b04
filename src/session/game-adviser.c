#include "game-adviser.h"

struct _GameAdviser
{
  GObject parent_instance;

  GameBoard *board;
  GCancellable *question; /* NULL unless one is open */
};

G_DEFINE_FINAL_TYPE (GameAdviser, game_adviser, G_TYPE_OBJECT)

static guint advised_signal;

static void
on_answered (GObject *source, GAsyncResult *result, gpointer data)
{
  GameAdviser *self = data; /* gone, perhaps, if the question was cancelled */
  GameAdvice advice;

  if (!game_advice_compute_finish (&advice, result))
    return;

  g_clear_object (&self->question);
  g_signal_emit (self, advised_signal, 0, &advice);
}

static void
game_adviser_dispose (GObject *object)
{
  game_adviser_cancel (GAME_ADVISER (object));
  g_clear_object (&GAME_ADVISER (object)->board);

  G_OBJECT_CLASS (game_adviser_parent_class)->dispose (object);
}

static void
game_adviser_class_init (GameAdviserClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = game_adviser_dispose;

  advised_signal = g_signal_new ("advised", GAME_TYPE_ADVISER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
game_adviser_init (GameAdviser *self)
{
}

GameAdviser *
game_adviser_new (GameBoard *board)
{
  GameAdviser *self = g_object_new (GAME_TYPE_ADVISER, NULL);

  self->board = g_object_ref (board);
  g_signal_connect_object (board, "changed", G_CALLBACK (game_adviser_cancel), self,
                           G_CONNECT_SWAPPED);

  return self;
}

void
game_adviser_ask (GameAdviser *self)
{
  const GameState *state = game_board_get_state (self->board);

  g_return_if_fail (!game_state_is_over (state));

  game_adviser_cancel (self);
  self->question = g_cancellable_new ();
  game_advice_compute_async (&state->position, state->rules, GAME_EFFORT_NORMAL, self->question,
                             on_answered, self);
}

void
game_adviser_cancel (GameAdviser *self)
{
  g_cancellable_cancel (self->question);
  g_clear_object (&self->question);
}
