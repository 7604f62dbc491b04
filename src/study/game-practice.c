#include "game-practice.h"

#include "game-param.h"
#include "game-practice-queue.h"

struct _GamePractice
{
  GObject parent_instance;

  GCancellable *cancellable; /* of all workers; only finalizing cancels it */
  GamePracticeQueue *queue;
  GamePracticeStage stage;

  /* These are about the current question. */
  GameBoard *board;
  GameJudgement *risks; /* NULL while a worker computes them */
  int answer;           /* a GameDirection, or GAME_NO_DIRECTION */
};

G_DEFINE_FINAL_TYPE (GamePractice, game_practice, G_TYPE_OBJECT)

G_DEFINE_ENUM_TYPE (GamePracticeStage,
                    game_practice_stage,
                    G_DEFINE_ENUM_VALUE (GAME_PRACTICE_LOADING, "loading"),
                    G_DEFINE_ENUM_VALUE (GAME_PRACTICE_EMPTY, "empty"),
                    G_DEFINE_ENUM_VALUE (GAME_PRACTICE_ASKING, "asking"),
                    G_DEFINE_ENUM_VALUE (GAME_PRACTICE_ANSWERED, "answered"),
                    G_DEFINE_ENUM_VALUE (GAME_PRACTICE_FINISHED, "finished"))

typedef enum
{
  PROP_STAGE = 1,
  PROP_BOARD,
} Property;

static GParamSpec *properties[PROP_BOARD + 1];

static void
set_stage (GamePractice *self, GamePracticeStage stage)
{
  self->stage = stage;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STAGE]);
}

/* The answer and the risks can arrive in either order. */
static void
judge_when_ready (GamePractice *self)
{
  gboolean is_right;

  if (self->risks == NULL || self->answer == GAME_NO_DIRECTION)
    return;

  is_right = game_judgement_accepts (self->risks, (GameDirection) self->answer);
  if (is_right)
    game_board_play (self->board, (GameDirection) self->answer);

  game_practice_queue_answer (self->queue, is_right);
  set_stage (self, GAME_PRACTICE_ANSWERED);
}

static void
compute_risks_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const GameSetup *setup = data;
  GameJudgement *risks = g_new (GameJudgement, 1);

  game_judgement_compute (risks, &setup->position, setup->rules, cancellable);
  g_task_return_pointer (task, risks, g_free);
}

/* Like the other callbacks, this gets no result once the practice has been freed. */
static void
on_risks_computed (GObject *source, GAsyncResult *result, gpointer data)
{
  GameJudgement *risks = g_task_propagate_pointer (G_TASK (result), NULL);
  GamePractice *self = data;

  if (risks == NULL)
    return;

  self->risks = risks;
  judge_when_ready (self);
}

static void
ask (GamePractice *self)
{
  GameSetup setup = game_practice_queue_peek (self->queue);
  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, on_risks_computed, self);

  g_clear_pointer (&self->risks, g_free);
  self->answer = GAME_NO_DIRECTION;
  g_task_set_task_data (task, g_memdup2 (&setup, sizeof setup), g_free);
  g_task_run_in_thread (task, compute_risks_in_thread);

  g_clear_object (&self->board);
  self->board = game_board_new (&setup);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BOARD]);
  set_stage (self, GAME_PRACTICE_ASKING);
}

static void
make_queue_in_thread (GTask *task, gpointer source, gpointer reports, GCancellable *cancellable)
{
  g_task_return_pointer (task, game_practice_queue_new (reports),
                         (GDestroyNotify) game_practice_queue_free);
}

static void
on_queue_made (GObject *source, GAsyncResult *result, gpointer data)
{
  GamePracticeQueue *queue = g_task_propagate_pointer (G_TASK (result), NULL);
  GamePractice *self = data;

  if (queue == NULL)
    return;

  self->queue = queue;
  if (game_practice_queue_get_length (queue) > 0)
    ask (self);
  else
    set_stage (self, GAME_PRACTICE_EMPTY);
}

static void
start (GamePractice *self, GArray *reports)
{
  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, on_queue_made, self);

  g_task_set_task_data (task, g_array_ref (reports), (GDestroyNotify) g_array_unref);
  g_task_run_in_thread (task, make_queue_in_thread);
}

static void
on_reports_listed (GObject *source, GAsyncResult *result, gpointer self)
{
  g_autoptr (GArray) reports = game_kept_lessons_list_finish (result);

  if (reports != NULL)
    start (self, reports);
}

static void
on_scan_changed (GamePractice *self, GParamSpec *pspec, GameLibrary *library)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);

  if (game_library_get_scan (library) != NULL)
    return;

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (library)); i++)
    {
      g_autoptr (GameSummary) game = g_list_model_get_item (G_LIST_MODEL (library), i);

      g_ptr_array_add (games, g_steal_pointer (&game));
    }

  g_signal_handlers_disconnect_by_data (library, self);
  game_kept_lessons_list_async (games, self->cancellable, on_reports_listed, self);
}

static void
game_practice_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_STAGE)
    g_value_set_enum (value, (int) GAME_PRACTICE (object)->stage);
  else
    g_value_set_object (value, GAME_PRACTICE (object)->board);
}

static void
game_practice_finalize (GObject *object)
{
  GamePractice *self = GAME_PRACTICE (object);

  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_clear_pointer (&self->queue, game_practice_queue_free);
  g_clear_object (&self->board);
  g_free (self->risks);

  G_OBJECT_CLASS (game_practice_parent_class)->finalize (object);
}

static void
game_practice_class_init (GamePracticeClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = game_practice_get_property;
  object_class->finalize = game_practice_finalize;

  properties[PROP_STAGE] = g_param_spec_enum ("stage", NULL, NULL, GAME_TYPE_PRACTICE_STAGE,
                                              GAME_PRACTICE_LOADING, GAME_PARAM_READABLE);
  properties[PROP_BOARD] =
      g_param_spec_object ("board", NULL, NULL, GAME_TYPE_BOARD, GAME_PARAM_READABLE);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);
}

static void
game_practice_init (GamePractice *self)
{
  self->cancellable = g_cancellable_new ();
}

GamePractice *
game_practice_new_for_report (const GameLessons *report, GameRules rules)
{
  GamePractice *self = g_object_new (GAME_TYPE_PRACTICE, NULL);
  g_autoptr (GArray) reports = g_array_new (FALSE, FALSE, sizeof (GameKeptLessons));
  GameKeptLessons kept = { rules, *report };

  g_array_append_val (reports, kept);
  start (self, reports);

  return self;
}

GamePractice *
game_practice_new_for_library (GameLibrary *library)
{
  GamePractice *self = g_object_new (GAME_TYPE_PRACTICE, NULL);

  g_signal_connect_object (library, "notify::scan", G_CALLBACK (on_scan_changed), self,
                           G_CONNECT_SWAPPED);
  game_library_refresh (library);

  return self;
}

gboolean
game_practice_slide (GamePractice *self, GameDirection direction)
{
  GameSlide slide;

  g_return_val_if_fail (self->stage == GAME_PRACTICE_ASKING, FALSE);

  if (!game_slide_compute (&slide, &game_board_get_state (self->board)->position, direction))
    return FALSE;

  /* While the risks are on their way, the first slide stands. */
  if (self->answer == GAME_NO_DIRECTION)
    self->answer = (int) direction;

  judge_when_ready (self);
  return TRUE;
}

void
game_practice_advance (GamePractice *self)
{
  g_return_if_fail (self->stage == GAME_PRACTICE_ANSWERED);

  if (game_practice_count_remaining (self) > 0)
    ask (self);
  else
    set_stage (self, GAME_PRACTICE_FINISHED);
}

GamePracticeStage
game_practice_get_stage (GamePractice *self)
{
  return self->stage;
}

GameBoard *
game_practice_get_board (GamePractice *self)
{
  return self->board;
}

guint
game_practice_count_remaining (GamePractice *self)
{
  return self->queue != NULL ? game_practice_queue_get_length (self->queue) : 0;
}

const GameJudgement *
game_practice_get_risks (GamePractice *self)
{
  g_return_val_if_fail (self->stage == GAME_PRACTICE_ANSWERED, NULL);

  return self->risks;
}

GameDirection
game_practice_get_answer (GamePractice *self)
{
  g_return_val_if_fail (self->stage == GAME_PRACTICE_ANSWERED, GAME_DIRECTION_LEFT);

  return (GameDirection) self->answer;
}
