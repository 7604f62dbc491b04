#include "game-hint.h"

#include "game-param.h"

struct _GameHint
{
  GObject parent_instance;

  GCancellable *request;    /* while the coach is thinking */
  GameJudgement *judgement; /* NULL while there is none */
};

G_DEFINE_FINAL_TYPE (GameHint, game_hint, G_TYPE_OBJECT)

static GParamSpec *direction_property;

static void
game_hint_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const GameJudgement *judgement = GAME_HINT (object)->judgement;

  g_value_set_int (value, judgement != NULL ? (int) judgement->best : GAME_NO_DIRECTION);
}

static void
game_hint_dispose (GObject *object)
{
  game_hint_withdraw (GAME_HINT (object));

  G_OBJECT_CLASS (game_hint_parent_class)->dispose (object);
}

static void
game_hint_class_init (GameHintClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = game_hint_get_property;
  G_OBJECT_CLASS (klass)->dispose = game_hint_dispose;

  direction_property =
      g_param_spec_int ("direction", NULL, NULL, GAME_NO_DIRECTION, GAME_DIRECTION_DOWN,
                        GAME_NO_DIRECTION, GAME_PARAM_READABLE);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, direction_property);
}

static void
game_hint_init (GameHint *self)
{
}

GameHint *
game_hint_new (void)
{
  return g_object_new (GAME_TYPE_HINT, NULL);
}

static void
on_computed (GObject *source, GAsyncResult *result, gpointer data)
{
  GameJudgement *judgement = game_judgement_compute_finish (result);
  GameHint *self = data;

  /* After a cancellation the hint may have been freed. */
  if (judgement == NULL)
    return;

  if (judgement->basis == GAME_BASIS_UNSOLVED)
    game_judgement_compute_async (&judgement->position, judgement->rules, GAME_DEPTH_FULL,
                                  self->request, on_computed, self);
  else
    g_clear_object (&self->request);

  g_free (self->judgement);
  self->judgement = judgement;
  g_object_notify_by_pspec (G_OBJECT (self), direction_property);
}

void
game_hint_request (GameHint *self, const GamePosition *position, GameRules rules)
{
  g_return_if_fail (!game_position_is_stuck (position));

  /* Whoever asks again during a solve is told the estimate again. */
  if (self->request != NULL && self->judgement != NULL)
    g_object_notify_by_pspec (G_OBJECT (self), direction_property);
  if (self->request != NULL)
    return;

  self->request = G_CANCELLABLE (game_progress_new ());
  game_judgement_compute_async (position, rules, GAME_DEPTH_AT_ONCE, self->request, on_computed,
                                self);
}

void
game_hint_withdraw (GameHint *self)
{
  g_cancellable_cancel (self->request);
  g_clear_object (&self->request);

  if (self->judgement == NULL)
    return;

  g_clear_pointer (&self->judgement, g_free);
  g_object_notify_by_pspec (G_OBJECT (self), direction_property);
}

const GameJudgement *
game_hint_get_judgement (GameHint *self)
{
  return self->judgement;
}

GameProgress *
game_hint_get_progress (GameHint *self)
{
  return GAME_PROGRESS (self->request);
}
