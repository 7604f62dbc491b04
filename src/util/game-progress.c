#include "game-progress.h"

#include "game-param.h"

struct _GameProgress
{
  GCancellable parent_instance;

  int percent; /* atomic */
};

G_DEFINE_FINAL_TYPE (GameProgress, game_progress, G_TYPE_CANCELLABLE)

static GParamSpec *fraction_property;

static void
game_progress_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_double (value, g_atomic_int_get (&GAME_PROGRESS (object)->percent) / 100.0);
}

static void
game_progress_class_init (GameProgressClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = game_progress_get_property;

  fraction_property = g_param_spec_double ("fraction", NULL, NULL, 0, 1, 0, GAME_PARAM_READABLE);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, fraction_property);
}

static void
game_progress_init (GameProgress *self)
{
}

GameProgress *
game_progress_new (void)
{
  return g_object_new (GAME_TYPE_PROGRESS, NULL);
}

static gboolean
notify_fraction (gpointer self)
{
  g_object_notify_by_pspec (self, fraction_property);
  return G_SOURCE_REMOVE;
}

void
game_progress_report (GCancellable *cancellable, double fraction)
{
  int percent = (int) (CLAMP (fraction, 0, 1) * 100);

  /* Counting whole percents keeps a fast worker from flooding the main loop. */
  if (GAME_IS_PROGRESS (cancellable) &&
      g_atomic_int_exchange (&GAME_PROGRESS (cancellable)->percent, percent) != percent)
    g_idle_add_full (G_PRIORITY_DEFAULT, notify_fraction, g_object_ref (cancellable),
                     g_object_unref);
}
