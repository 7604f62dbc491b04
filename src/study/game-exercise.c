#include "game-exercise.h"

#include "game-random.h"

struct _GameExercise
{
  GObject parent_instance;

  GameChallenge challenge;
  GameBoard *board;
  GameExerciseState state;
  GameTally tally;

  GCancellable *cancellable;
  GameJudgement *judgement; /* NULL while a worker makes it */
  int answer;               /* a GameDirection, or GAME_NO_DIRECTION */
};

G_DEFINE_FINAL_TYPE (GameExercise, game_exercise, G_TYPE_OBJECT)

static guint changed_signal;

static void
set_state (GameExercise *self, GameExerciseState state)
{
  self->state = state;
  self->tally.n_tries += state == GAME_EXERCISE_SOLVED || state == GAME_EXERCISE_FAILED;
  self->tally.n_successes += state == GAME_EXERCISE_SOLVED;
  self->tally.n_wrong_slides += state == GAME_EXERCISE_WRONG;
  g_signal_emit (self, changed_signal, 0);
}

/* The answer and the judgement can arrive in either order. */
static void
check_answer (GameExercise *self)
{
  if (self->judgement == NULL || self->answer == GAME_NO_DIRECTION)
    return;

  game_board_play (self->board, (GameDirection) self->answer);
  set_state (self, game_judgement_accepts (self->judgement, (GameDirection) self->answer)
                       ? GAME_EXERCISE_SOLVED
                       : GAME_EXERCISE_WRONG);
}

/* It gets no result once the exercise has been freed. */
static void
on_judged (GObject *source, GAsyncResult *result, gpointer self)
{
  GameJudgement *judgement = game_judgement_compute_finish (result);

  if (judgement == NULL)
    return;

  GAME_EXERCISE (self)->judgement = judgement;
  check_answer (self);
}

static void
game_exercise_finalize (GObject *object)
{
  GameExercise *self = GAME_EXERCISE (object);

  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_object_unref (self->board);
  g_free (self->judgement);

  G_OBJECT_CLASS (game_exercise_parent_class)->finalize (object);
}

static void
game_exercise_class_init (GameExerciseClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = game_exercise_finalize;

  changed_signal = g_signal_new ("changed", GAME_TYPE_EXERCISE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
game_exercise_init (GameExercise *self)
{
  self->cancellable = g_cancellable_new ();
  self->answer = GAME_NO_DIRECTION;
}

GameExercise *
game_exercise_new (const GameChallenge *challenge)
{
  GameExercise *self = g_object_new (GAME_TYPE_EXERCISE, NULL);

  self->challenge = *challenge;
  self->board = game_board_new (
      &(GameSetup){ challenge->position, challenge->rules, game_random_new_seed () });

  if (challenge->tile == 0)
    game_judgement_compute_async (&challenge->position, challenge->rules, self->cancellable,
                                  on_judged, self);

  return self;
}

gboolean
game_exercise_slide (GameExercise *self, GameDirection direction)
{
  const GamePosition *position = &game_board_get_state (self->board)->position;
  GameSlide slide;

  g_return_val_if_fail (self->state == GAME_EXERCISE_ASKING, FALSE);

  if (!game_slide_compute (&slide, position, direction))
    return FALSE;

  if (self->challenge.tile != 0)
    {
      game_board_play (self->board, direction);
      if (game_position_get_largest (position) >= self->challenge.tile)
        set_state (self, GAME_EXERCISE_SOLVED);
      else if (game_board_is_over (self->board))
        set_state (self, GAME_EXERCISE_FAILED);
    }
  else if (self->answer == GAME_NO_DIRECTION)
    {
      self->answer = (int) direction;
      check_answer (self);
    }

  return TRUE;
}

void
game_exercise_take_back (GameExercise *self)
{
  g_return_if_fail (self->state == GAME_EXERCISE_WRONG);

  self->answer = GAME_NO_DIRECTION;
  game_board_undo (self->board);
  set_state (self, GAME_EXERCISE_ASKING);
}

GameBoard *
game_exercise_get_board (GameExercise *self)
{
  return self->board;
}

GameExerciseState
game_exercise_get_state (GameExercise *self)
{
  return self->state;
}

GameTally
game_exercise_get_tally (GameExercise *self)
{
  return self->tally;
}

const GameJudgement *
game_exercise_get_answer (GameExercise *self, GameDirection *direction)
{
  *direction = (GameDirection) self->answer;
  return self->answer != GAME_NO_DIRECTION ? self->judgement : NULL;
}
