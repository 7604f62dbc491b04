#include "game-stored-kind.h"

#include "game-settings.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

struct _GameStoredKind
{
  GObject parent_instance;

  GSettings *settings;
  GameKind kind;
  guint n_writes;         /* that the backend may still take back */
  GameKind before_writes; /* what it would go back to */
};

G_DEFINE_FINAL_TYPE (GameStoredKind, game_stored_kind, G_TYPE_OBJECT)

static guint changed_signal;

static void
on_settings_changed (GameStoredKind *self)
{
  GameKind kind = game_settings_get_kind (self->settings);

  if (game_kind_equal (kind, self->kind))
    return;

  self->kind = kind;

  /* The old value means that a write has failed. Any other is somebody's change. */
  if (self->n_writes == 0 || !game_kind_equal (kind, self->before_writes))
    g_signal_emit (self, changed_signal, 0);
}

static void
game_stored_kind_finalize (GObject *object)
{
  g_object_unref (GAME_STORED_KIND (object)->settings);

  G_OBJECT_CLASS (game_stored_kind_parent_class)->finalize (object);
}

static void
game_stored_kind_class_init (GameStoredKindClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = game_stored_kind_finalize;

  changed_signal = g_signal_new ("changed", GAME_TYPE_STORED_KIND, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
game_stored_kind_init (GameStoredKind *self)
{
}

GameStoredKind *
game_stored_kind_new (GSettings *settings)
{
  GameStoredKind *self = g_object_new (GAME_TYPE_STORED_KIND, NULL);

  /* GSettings tells only of keys that have been read since connecting. */
  g_signal_connect_object (settings, "changed", G_CALLBACK (on_settings_changed), self,
                           G_CONNECT_SWAPPED);

  self->settings = g_object_ref (settings);
  self->kind = game_settings_get_kind (settings);

  return self;
}

GameKind
game_stored_kind_get (GameStoredKind *self)
{
  return self->kind;
}

static void
sync_in_thread (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  g_settings_sync ();
  g_task_return_boolean (task, TRUE);
}

static void
on_synced (GObject *source, GAsyncResult *result, gpointer data)
{
  /* The signal of a failed write may still be on its way. */
  on_settings_changed (GAME_STORED_KIND (source));
  GAME_STORED_KIND (source)->n_writes--;
}

void
game_stored_kind_set (GameStoredKind *self, GameKind kind)
{
  g_autoptr (GSettingsBackend) backend = NULL;
  g_autoptr (GSettingsBackend) default_backend = g_settings_backend_get_default ();
  g_autoptr (GTask) task = NULL;

  if (game_kind_equal (kind, self->kind))
    return;

  if (self->n_writes++ == 0)
    self->before_writes = self->kind;

  self->kind = kind;
  game_settings_set_size_and_rules (self->settings, kind.size, kind.rules);
  g_object_get (self->settings, "backend", &backend, NULL);

  /* Only the desktop's backend answers late. A key file has stored the value by now, or refused. */
  if (backend != default_backend)
    {
      on_synced (G_OBJECT (self), NULL, NULL);
      return;
    }

  task = g_task_new (self, NULL, on_synced, NULL);
  g_task_run_in_thread (task, sync_in_thread);
}
