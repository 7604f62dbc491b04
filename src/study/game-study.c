#include "game-study.h"

#include "game-param.h"
#include "game-progress.h"
#include "game-report-cache.h"

struct _GameStudy
{
  GObject parent_instance;

  GameProgress *progress;
  GameReport *report;
};

G_DEFINE_FINAL_TYPE (GameStudy, game_study, G_TYPE_OBJECT)

typedef enum
{
  PROP_PROGRESS = 1,
  PROP_REPORT,
} Property;

static GParamSpec *properties[PROP_REPORT + 1];

typedef struct
{
  GameHistory *history;
  char *id;
} Request;

static void
request_free (gpointer data)
{
  Request *request = data;

  game_history_unref (request->history);
  g_free (request->id);
  g_free (request);
}

static void
report_progress (double fraction, gpointer progress)
{
  game_progress_report (progress, fraction);
}

static void
study_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *progress)
{
  const Request *request = data;
  GameReport *report = g_new (GameReport, 1);
  gboolean is_stored = request->id != NULL;
  gboolean is_cached = is_stored && game_report_cache_load (request->id, request->history, report);

  if (!is_cached &&
      game_report_compute (report, request->history, 0, report_progress, progress, progress) &&
      is_stored && report->n_moves > 0 && report->weights_error == NULL)
    game_report_cache_save (request->id, request->history, report);

  /* A task that was cancelled frees the result, and gives none. */
  g_task_return_pointer (task, report, g_free);
}

static void
on_studied (GObject *source, GAsyncResult *result, gpointer data)
{
  GameReport *report = g_task_propagate_pointer (G_TASK (result), NULL);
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
  g_autoptr (GTask) task = g_task_new (NULL, G_CANCELLABLE (self->progress), on_studied, self);
  Request *request = g_new (Request, 1);

  *request = (Request){ game_history_copy (history), g_strdup (id) };
  g_task_set_task_data (task, request, request_free);
  g_task_run_in_thread (task, study_in_thread);

  return self;
}

void
game_study_cancel (GameStudy *self)
{
  g_cancellable_cancel (G_CANCELLABLE (self->progress));
}

const GameReport *
game_study_get_report (GameStudy *self)
{
  return self->report;
}
