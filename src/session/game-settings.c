#include "config.h"

#include "game-settings.h"

#include "game-paths.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>
#include <glib/gi18n.h>

/* The schema that came with this program comes first. GLib would not find it in a build folder or
 * a private prefix, or would find that of another version. */
static GSettingsSchema *
find_schema (void)
{
  g_autofree char *file = game_paths_find (SCHEMAS_WHEN_BUILT, SCHEMAS_WHEN_INSTALLED);
  g_autofree char *folder = file != NULL ? g_path_get_dirname (file) : NULL;
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchemaSource) own =
      folder != NULL ? g_settings_schema_source_new_from_directory (folder, system, FALSE, NULL)
                     : NULL;
  GSettingsSchemaSource *source = own != NULL ? own : system;

  return source != NULL ? g_settings_schema_source_lookup (source, APP_ID, TRUE) : NULL;
}

/* Without a bus, dconf accepts a write and takes it back a moment later. For the grid size, that
 * would replace the game that the player has just started. */
static GSettingsBackend *
choose_backend (gboolean has_session_bus)
{
  g_autofree char *path = NULL;

  if (has_session_bus || g_getenv ("GSETTINGS_BACKEND") != NULL)
    return g_settings_backend_get_default ();

  path = g_build_filename (g_get_user_config_dir (), "glib-2.0", "settings", "keyfile", NULL);
  return g_keyfile_settings_backend_new (path, "/", NULL);
}

GSettings *
game_settings_new (gboolean has_session_bus, GError **error)
{
  g_autoptr (GSettingsSchema) schema = find_schema ();
  g_autoptr (GSettingsBackend) backend = NULL;

  if (schema == NULL)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                   _ ("The settings schema %s is missing; install the game again"), APP_ID);
      return NULL;
    }

  backend = choose_backend (has_session_bus);
  return g_settings_new_full (schema, backend, NULL);
}

GameKind
game_settings_get_kind (GSettings *settings)
{
  return (GameKind){
    .size.rows = (guint8) g_settings_get_int (settings, "grid-rows"),
    .size.columns = (guint8) g_settings_get_int (settings, "grid-columns"),
    .rules = (GameRules) g_settings_get_enum (settings, "rules"),
  };
}

void
game_settings_set_size_and_rules (GSettings *settings, GameSize size, GameRules rules)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GSettingsBackend) backend = NULL;
  g_autoptr (GSettings) batch = NULL;

  if (game_kind_equal ((GameKind){ size, rules }, game_settings_get_kind (settings)))
    return;

  /* A GSettings object never leaves delay mode, so a batch needs one of its own. */
  g_object_get (settings, "settings-schema", &schema, "backend", &backend, NULL);
  batch = g_settings_new_full (schema, backend, NULL);
  g_settings_delay (batch);
  g_settings_set_int (batch, "grid-rows", size.rows);
  g_settings_set_int (batch, "grid-columns", size.columns);
  g_settings_set_enum (batch, "rules", (int) rules);
  g_settings_apply (batch);
}

gboolean
game_settings_has_size_or_rules (GSettings *settings)
{
  g_autoptr (GVariant) rows = g_settings_get_user_value (settings, "grid-rows");
  g_autoptr (GVariant) columns = g_settings_get_user_value (settings, "grid-columns");
  g_autoptr (GVariant) rules = g_settings_get_user_value (settings, "rules");

  return rows != NULL || columns != NULL || rules != NULL;
}

gboolean
game_stored_kind_update (GameStoredKind *self)
{
  GameKind known = self->kind;

  /* A return to the old value means that a write has failed. */
  self->kind = game_settings_get_kind (self->settings);
  return !game_kind_equal (self->kind, known) &&
         (self->writing == NULL || !game_kind_equal (self->kind, self->before_writes));
}

void
game_stored_kind_clear (GameStoredKind *self)
{
  g_cancellable_cancel (self->writing);
  g_clear_object (&self->writing);
}

static void
sync_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_settings_sync ();
  g_task_return_boolean (task, TRUE);
}

static void
end_writes (GameStoredKind *self)
{
  /* The signal of a failed write may still be on its way. */
  if (game_kind_equal (game_settings_get_kind (self->settings), self->before_writes))
    self->kind = self->before_writes;

  game_stored_kind_clear (self);
}

static void
on_synced (GObject *source, GAsyncResult *result, gpointer self)
{
  if (g_task_propagate_boolean (G_TASK (result), NULL))
    end_writes (self);
}

void
game_stored_kind_set (GameStoredKind *self, GameKind kind)
{
  g_autoptr (GSettingsBackend) backend = NULL;
  g_autoptr (GSettingsBackend) default_backend = g_settings_backend_get_default ();
  g_autoptr (GTask) task = NULL;

  if (game_kind_equal (kind, self->kind))
    return;

  if (self->writing == NULL)
    self->before_writes = self->kind;

  game_stored_kind_clear (self);
  self->writing = g_cancellable_new ();
  self->kind = kind;
  game_settings_set_size_and_rules (self->settings, kind.size, kind.rules);
  g_object_get (self->settings, "backend", &backend, NULL);

  /* Only the desktop's backend answers late. A key file has stored the value by now, or refused. */
  if (backend != default_backend)
    {
      end_writes (self);
      return;
    }

  task = g_task_new (NULL, self->writing, on_synced, self);
  g_task_run_in_thread (task, sync_in_thread);
}
