#include "config.h"

#include "game-settings.h"
#include "test-session-support.h"
#include "test-support.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#define KEY_PATH "/org/twenty48/Twenty48/"

/* Acts as dconf does: it accepts each write at once, and learns only later whether that worked. */
typedef struct
{
  GSettingsBackend parent_instance;

  GMutex mutex;
  GHashTable *values;
  gboolean is_broken;
} TestBackend;

typedef GSettingsBackendClass TestBackendClass;

G_DEFINE_TYPE (TestBackend, test_backend, G_TYPE_SETTINGS_BACKEND)

static GVariant *
backend_read (GSettingsBackend *backend,
              const char *key,
              const GVariantType *type,
              gboolean is_default)
{
  TestBackend *self = (TestBackend *) backend;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  GVariant *value = is_default ? NULL : g_hash_table_lookup (self->values, key);

  return value != NULL ? g_variant_ref (value) : NULL;
}

static gboolean
store (gpointer key, gpointer value, gpointer data)
{
  TestBackend *self = data;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  g_hash_table_insert (self->values, g_strdup (key), g_variant_ref_sink (value));
  return FALSE;
}

static gboolean
backend_write_tree (GSettingsBackend *backend, GTree *tree, gpointer origin)
{
  g_tree_foreach (tree, store, backend);
  g_settings_backend_changed_tree (backend, tree, origin);
  return TRUE;
}

static gboolean
backend_get_writable (GSettingsBackend *backend, const char *key)
{
  return TRUE;
}

static void
backend_sync (GSettingsBackend *backend)
{
  TestBackend *self = (TestBackend *) backend;

  if (!self->is_broken)
    return;

  g_mutex_lock (&self->mutex);
  g_hash_table_remove_all (self->values);
  g_mutex_unlock (&self->mutex);
  g_settings_backend_path_changed (backend, KEY_PATH, NULL);
}

static void
backend_finalize (GObject *object)
{
  g_hash_table_unref (((TestBackend *) object)->values);
  G_OBJECT_CLASS (test_backend_parent_class)->finalize (object);
}

static void
test_backend_class_init (TestBackendClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = backend_finalize;
  klass->read = backend_read;
  klass->write_tree = backend_write_tree;
  klass->get_writable = backend_get_writable;
  klass->sync = backend_sync;
}

static void
test_backend_init (TestBackend *self)
{
  self->values =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_variant_unref);
}

static GSettings *
settings_new (TestBackend **backend)
{
  g_autoptr (GSettingsBackend) object = g_settings_backend_get_default ();

  g_assert_true (G_OBJECT_TYPE (object) == test_backend_get_type ());
  *backend = (TestBackend *) object;
  (*backend)->is_broken = FALSE;
  g_hash_table_remove_all ((*backend)->values);

  return g_settings_new (APP_ID);
}

static gboolean
board_is (GameSession *session, int rows, int columns)
{
  return game_size_equal (game_history_get_kind (test_get_history (session)).size,
                          (GameSize){ rows, columns });
}

static void
test_write_that_is_taken_back_leaves_the_game (void)
{
  TestBackend *backend;
  g_autoptr (GSettings) settings = settings_new (&backend);
  g_autoptr (GameSession) session = test_session_new (settings, "");
  GameOptions options = test_options ("--size 5");

  backend->is_broken = TRUE;
  game_session_new_game (session, &options);
  test_wait (session);
  iterate_until (test_is_saved (session));
  g_assert_true (board_is (session, 5, 5));

  game_session_new_game (session, NULL);
  test_wait (session);
  g_assert_true (board_is (session, 5, 5));
}

static void
store_five_columns (TestBackend *backend)
{
  store (KEY_PATH "grid-columns", g_variant_new_int32 (5), backend);
}

/* The columns are stored while the game is still following the rows, and are announced later. */
static void
test_quick_second_change_is_not_overwritten (void)
{
  TestBackend *backend;
  g_autoptr (GSettings) settings = settings_new (&backend);
  g_autoptr (GameSession) session = test_session_new (settings, "");

  g_signal_connect_swapped (game_session_get_board (session), "changed",
                            G_CALLBACK (store_five_columns), backend);
  store (KEY_PATH "grid-rows", g_variant_new_int32 (5), backend);
  g_settings_backend_changed (G_SETTINGS_BACKEND (backend), KEY_PATH "grid-rows", NULL);
  test_wait (session);
  g_settings_backend_changed (G_SETTINGS_BACKEND (backend), KEY_PATH "grid-columns", NULL);
  test_wait (session);

  g_assert_cmpint (g_settings_get_int (settings, "grid-columns"), ==, 5);
  g_assert_true (board_is (session, 5, 5));
}

int
main (int argc, char **argv)
{
  g_setenv ("GSETTINGS_BACKEND", "test", TRUE);
  test_init (&argc, &argv);
  g_io_extension_point_register (G_SETTINGS_BACKEND_EXTENSION_POINT_NAME);
  g_io_extension_point_implement (G_SETTINGS_BACKEND_EXTENSION_POINT_NAME, test_backend_get_type (),
                                  "test", 0);

  test_add ("/settings/write-that-is-taken-back-leaves-the-game",
            test_write_that_is_taken_back_leaves_the_game);
  test_add ("/settings/quick-second-change-is-not-overwritten",
            test_quick_second_change_is_not_overwritten);

  return g_test_run ();
}
