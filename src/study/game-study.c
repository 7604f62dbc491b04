#include "game-study.h"

#include "game-kept-lessons.h"
#include "game-param.h"
#include "game-progress.h"

struct _GameStudy
{
  GObject parent_instance;

  GameProgress *progress;
  GameLessons *report;
};

G_DEFINE_FINAL_TYPE (GameStudy, game_study, G_TYPE_OBJECT)

typedef enum
{
  PROP_PROGRESS = 1,
  PROP_REPORT,
} Property;

static GParamSpec *properties[PROP_REPORT + 1];

static void
on_studied (GObject *source, GAsyncResult *result, gpointer data)
{
  GameLessons *report = game_lessons_load_finish (result);
  GameStudy *self = data;

  /* After a cancellation the study may have been freed. */
  if (report == NULL)
    return;

  self->report = report;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_REPORT]);
}

static void
game_study_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PROGRESS)
    g_value_set_object (value, GAME_STUDY (object)->progress);
  else
    g_value_set_pointer (value, GAME_STUDY (object)->report);
}

static void
game_study_finalize (GObject *object)
{
  GameStudy *self = GAME_STUDY (object);

  game_study_cancel (self);
  g_object_unref (self->progress);
  g_free (self->report);

  G_OBJECT_CLASS (game_study_parent_class)->finalize (object);
}

static void
game_study_class_init (GameStudyClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = game_study_get_property;
  object_class->finalize = game_study_finalize;

  properties[PROP_PROGRESS] =
      g_param_spec_object ("progress", NULL, NULL, GAME_TYPE_PROGRESS, GAME_PARAM_READABLE);
  properties[PROP_REPORT] = g_param_spec_pointer ("report", NULL, NULL, GAME_PARAM_READABLE);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);
}

static void
game_study_init (GameStudy *self)
{
  self->progress = game_progress_new ();
}

GameStudy *
game_study_new (const GameHistory *history, const char *id)
{
  GameStudy *self = g_object_new (GAME_TYPE_STUDY, NULL);

  game_lessons_load_async (history, id, G_CANCELLABLE (self->progress), on_studied, self);

  return self;
}

void
game_study_cancel (GameStudy *self)
{
  g_cancellable_cancel (G_CANCELLABLE (self->progress));
}

const GameLessons *
game_study_get_report (GameStudy *self)
{
  return self->report;
}
