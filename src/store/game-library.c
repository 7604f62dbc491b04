#include "game-library.h"

#include "game-copies.h"
#include "game-disk.h"
#include "game-file.h"
#include "game-index.h"
#include "game-param.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>

struct _GameLibrary
{
  GObject parent_instance;

  GameAutosave *autosave;
  GameListing *listing;
  GameProgress *scan;
  gboolean scan_is_stale;
};

static GParamSpec *scan_property;
static guint scanned_signal;

static GType
game_library_get_item_type (GListModel *model)
{
  return GAME_TYPE_SUMMARY;
}

static guint
game_library_get_n_items (GListModel *model)
{
  return GAME_LIBRARY (model)->listing->games->len;
}

static gpointer
game_library_get_item (GListModel *model, guint position)
{
  GPtrArray *games = GAME_LIBRARY (model)->listing->games;

  return position < games->len ? g_object_ref (games->pdata[position]) : NULL;
}

static void
list_model_init (GListModelInterface *interface)
{
  interface->get_item_type = game_library_get_item_type;
  interface->get_n_items = game_library_get_n_items;
  interface->get_item = game_library_get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (GameLibrary,
                               game_library,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
game_library_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, GAME_LIBRARY (object)->scan);
}

static void
game_library_finalize (GObject *object)
{
  GameLibrary *self = GAME_LIBRARY (object);

  g_cancellable_cancel (G_CANCELLABLE (self->scan));
  g_clear_object (&self->scan);
  g_object_unref (self->autosave);
  game_listing_free (self->listing);

  G_OBJECT_CLASS (game_library_parent_class)->finalize (object);
}

static void
game_library_class_init (GameLibraryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = game_library_get_property;
  object_class->finalize = game_library_finalize;

  scan_property = g_param_spec_object ("scan", NULL, NULL, GAME_TYPE_PROGRESS, GAME_PARAM_READABLE);
  g_object_class_install_property (object_class, 1, scan_property);

  scanned_signal = g_signal_new ("scanned", GAME_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
game_library_init (GameLibrary *self)
{
  self->listing = game_listing_new ();
}

GameLibrary *
game_library_new (GameAutosave *autosave)
{
  GameLibrary *self = g_object_new (GAME_TYPE_LIBRARY, NULL);

  self->autosave = g_object_ref (autosave);
  return self;
}

static void
read_in_thread (GTask *task, gpointer source, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;
  GameHistory *history;

  g_cancellable_push_current (cancellable);
  history = game_file_recover (path, &error);
  g_cancellable_pop_current (cancellable);

  if (history != NULL)
    g_task_return_pointer (task, history, (GDestroyNotify) game_history_unref);
  else
    g_task_return_error (task, error);
}

void
game_library_read_async (GameLibrary *self,
                         const char *id,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  GameJournal *journal = game_autosave_find (self->autosave, id);

  g_task_set_task_data (task, game_index_get_path (game_autosave_get_folder (self->autosave), id),
                        g_free);

  if (journal != NULL)
    g_task_return_pointer (task, game_history_copy (journal->history),
                           (GDestroyNotify) game_history_unref);
  else
    g_task_run_in_thread (task, read_in_thread);
}

GameHistory *
game_library_read_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

/* Replaces the entry of that id by the summary, which it takes. NULL removes the entry. */
static void
replace_entry (GameLibrary *self, const char *id, GameSummary *summary)
{
  GPtrArray *games = self->listing->games;
  guint index = 0;
  gboolean is_listed = g_ptr_array_find_with_equal_func (games, id, game_summary_has_id, &index);

  if (is_listed)
    g_ptr_array_remove_index (games, index);
  if (summary != NULL)
    g_ptr_array_insert (games, (int) index, summary);

  self->scan_is_stale = TRUE;
  if (is_listed || summary != NULL)
    g_list_model_items_changed (G_LIST_MODEL (self), index, is_listed ? 1 : 0,
                                summary != NULL ? 1 : 0);
}

GameSummary *
game_library_update_current (GameLibrary *self)
{
  const char *id = game_autosave_get_id (self->autosave);
  const GameHistory *history = game_autosave_get_history (self->autosave);
  GameSummary *summary;

  if (history == NULL || game_history_get_length (history) == 0)
    return NULL;

  summary = game_summary_new (id, 0, history);
  replace_entry (self, id, summary);

  return summary;
}

/* A game that has no file counts as deleted. */
static gboolean
delete_file (GameLibrary *self, const char *id, GError **error)
{
  g_autofree char *path = game_index_get_path (game_autosave_get_folder (self->autosave), id);
  g_auto (GameFd) fd = -1;

  if (path == NULL)
    return TRUE;

  game_autosave_drop (self->autosave, id);
  fd = open (path, O_RDONLY | O_CLOEXEC);
  if (fd < 0)
    return errno == ENOENT || game_disk_fail (error);

  return game_disk_lock (fd, error) && (g_unlink (path) == 0 || game_disk_fail (error));
}

gboolean
game_library_delete (GameLibrary *self, const char *id, GError **error)
{
  GHashTableIter iter;
  gpointer copy_id;
  gpointer game_id;

  if (!delete_file (self, id, error))
    return FALSE;

  /* A copy that has been played on since the scan is listed again, and is a copy no more. */
  g_hash_table_iter_init (&iter, self->listing->copies);
  while (g_hash_table_iter_next (&iter, &copy_id, &game_id))
    if (g_str_equal (game_id, id) &&
        g_strcmp0 (copy_id, game_autosave_get_id (self->autosave)) != 0 &&
        !g_ptr_array_find_with_equal_func (self->listing->games, copy_id, game_summary_has_id,
                                           NULL))
      delete_file (self, copy_id, NULL);

  replace_entry (self, id, NULL);
  return TRUE;
}

static void
scan_in_thread (GTask *task, gpointer source, gpointer in_memory, GCancellable *cancellable)
{
  const char *folder = g_object_get_data (G_OBJECT (task), "folder");
  GameListing *listing = game_index_list (folder, in_memory, cancellable);

  game_copies_take_out (folder, listing);
  g_task_return_pointer (task, listing, (GDestroyNotify) game_listing_free);
}

static void
on_scan_cancelled (GameLibrary *self)
{
  g_clear_object (&self->scan);
  g_object_notify_by_pspec (G_OBJECT (self), scan_property);
}

static void
on_scanned (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GameListing) listing = g_task_propagate_pointer (G_TASK (result), NULL);
  GameLibrary *self = data;
  guint n_removed;

  /* After a cancellation the library may have been freed. */
  if (listing == NULL)
    return;

  g_clear_object (&self->scan);
  if (self->scan_is_stale)
    {
      game_library_refresh (self);
      return;
    }

  /* Freeing thousands of summaries can wait until the new ones have been drawn. */
  n_removed = self->listing->games->len;
  g_idle_add_once ((GSourceOnceFunc) game_listing_free, self->listing);
  self->listing = g_steal_pointer (&listing);

  g_signal_emit (self, scanned_signal, 0);
  g_list_model_items_changed (G_LIST_MODEL (self), 0, n_removed, self->listing->games->len);
  g_object_notify_by_pspec (G_OBJECT (self), scan_property);
}

void
game_library_refresh (GameLibrary *self)
{
  g_autoptr (GTask) task = NULL;

  /* A scan that began earlier may have missed a change, so another one follows it. */
  self->scan_is_stale = self->scan != NULL;
  if (self->scan_is_stale)
    return;

  self->scan = game_progress_new ();
  g_signal_connect_object (self->scan, "cancelled", G_CALLBACK (on_scan_cancelled), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  task = g_task_new (NULL, G_CANCELLABLE (self->scan), on_scanned, self);
  g_object_set_data_full (G_OBJECT (task), "folder",
                          g_strdup (game_autosave_get_folder (self->autosave)), g_free);
  g_task_set_task_data (task, game_autosave_copy_games (self->autosave),
                        (GDestroyNotify) g_hash_table_unref);
  g_task_run_in_thread (task, scan_in_thread);

  g_object_notify_by_pspec (G_OBJECT (self), scan_property);
}

GameProgress *
game_library_get_scan (GameLibrary *self)
{
  return self->scan;
}

const GPtrArray *
game_library_get_games (GameLibrary *self)
{
  return self->listing->games;
}

const char *
game_library_get_unreadable (GameLibrary *self)
{
  return self->listing->unreadable->len > 0 ? self->listing->unreadable->str : NULL;
}

GPtrArray *
game_library_list_in_progress (GameLibrary *self)
{
  GameSlots *slots = game_autosave_get_slots (self->autosave);
  GPtrArray *games = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < self->listing->games->len; i++)
    {
      GameSummary *game = self->listing->games->pdata[i];

      if (g_strcmp0 (game->id, game_slots_get_game (slots, game->kind,
                                                    game->metadata.day != GAME_NO_DAY)) == 0)
        g_ptr_array_add (games, g_object_ref (game));
    }

  game_summaries_sort (games, GAME_ORDER_SIZE, FALSE);
  return games;
}
