#include "game-autosave.h"

#include "game-disk.h"
#include "game-index.h"
#include "game-param.h"

/* A power cut loses the moves of this long at most. A failed write is tried again as often. */
#define FLUSH_DELAY_MS 750

struct _GameAutosave
{
  GObject parent_instance;

  char *folder;
  GameSlots *slots;
  GPtrArray *journals;
  GameJournal *followed; /* one of the journals, or NULL */

  GSList *monitors; /* of GFileMonitor; only while nothing is left to save */

  guint timer_id;
  GCancellable *flush; /* while one is running */
  GError *flush_error; /* of the last one */
  char *error;
};

G_DEFINE_FINAL_TYPE (GameAutosave, game_autosave, G_TYPE_OBJECT)

static GParamSpec *error_property;

static GameJournal *
get_journal (GameAutosave *self, guint index)
{
  return self->journals->pdata[index];
}

static void
set_error (GameAutosave *self, const GError *error)
{
  const char *message = error != NULL ? error->message : NULL;

  if (g_strcmp0 (message, self->error) == 0)
    return;

  g_free (self->error);
  self->error = g_strdup (message);
  g_object_notify_by_pspec (G_OBJECT (self), error_property);
}

/* Gives the first error, and still tries the other games. */
static void
write_all (GameAutosave *self, GError **error)
{
  gboolean written = TRUE;

  if (self->followed != NULL)
    {
      guint n_rewrites = self->followed->n_rewrites;

      written = game_journal_write (self->followed, error);

      /* Whatever took the game's file away may have taken the slots too. */
      if (self->followed->n_rewrites != n_rewrites)
        game_slots_mark_unwritten (self->slots);
    }

  /* A slot must not point to a game that is not there. */
  written = written && game_slots_write (self->slots, error);

  for (guint i = 0; i < self->journals->len; i++)
    if (get_journal (self, i) != self->followed)
      written = game_journal_write (get_journal (self, i), written ? error : NULL) && written;
}

/* Returns the paths to flush. A new file is only safe once the folders that lead to it are. */
static GStrv
begin_flush (GameAutosave *self)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (guint i = 0; i < self->journals->len; i++)
    if (game_journal_begin_flush (get_journal (self, i)))
      g_ptr_array_add (files, get_journal (self, i)->path);

  game_slots_begin_flush (self->slots, files);

  for (guint i = 0; i < files->len; i++)
    {
      g_autofree char *folder = g_path_get_dirname (files->pdata[i]);

      g_strv_builder_add_many (paths, files->pdata[i], folder, NULL);
    }

  if (files->len > 0)
    g_strv_builder_add (paths, self->folder);

  return g_strv_builder_end (paths);
}

/* Frees the journals that are on the disk and no longer played. */
static void
end_flush (GameAutosave *self, gboolean succeeded)
{
  /* After a failed flush, the kernel may have dropped the bytes. */
  if (!succeeded)
    game_slots_mark_unwritten (self->slots);

  for (guint i = self->journals->len; i-- > 0;)
    {
      GameJournal *journal = get_journal (self, i);

      game_journal_end_flush (journal, succeeded);

      if (journal != self->followed && game_journal_is_flushed (journal))
        g_ptr_array_remove_index (self->journals, i);
    }
}

static void
flush_in_thread (GTask *task, gpointer source, gpointer paths, GCancellable *cancellable)
{
  GError *error = NULL;

  if (game_disk_flush (paths, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
save_if_displaced (GameAutosave *self)
{
  if (!game_journal_is_in_place (self->followed))
    game_autosave_save (self);
}

static void
start_monitoring (GameAutosave *self)
{
  const char *const paths[] = { self->folder, self->followed->path };

  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (paths[i]);
      GFileMonitor *monitor = g_file_monitor (file, G_FILE_MONITOR_NONE, NULL, NULL);

      /* Without a monitor, the next move or the end of the program notices. */
      if (monitor == NULL)
        continue;

      g_signal_connect_object (monitor, "changed", G_CALLBACK (save_if_displaced), self,
                               G_CONNECT_SWAPPED);
      self->monitors = g_slist_prepend (self->monitors, monitor);
    }

  save_if_displaced (self);
}

static void
on_flushed (GObject *source, GAsyncResult *result, gpointer data)
{
  GameAutosave *self = data;

  /* Cancelled means that the autosave is gone. */
  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;

  g_clear_object (&self->flush);
  g_clear_error (&self->flush_error);
  end_flush (self, g_task_propagate_boolean (G_TASK (result), &self->flush_error));

  if (self->followed == NULL || self->error != NULL || self->flush_error != NULL ||
      self->journals->len > 1 || !game_journal_is_flushed (self->followed))
    game_autosave_save (self);
  else if (self->timer_id == 0)
    start_monitoring (self);
}

static gboolean
on_timer (gpointer data)
{
  GameAutosave *self = data;
  g_autoptr (GTask) task = NULL;

  /* A slow disk gets one flush at a time. */
  if (self->flush != NULL)
    return G_SOURCE_CONTINUE;

  self->timer_id = 0;
  self->flush = g_cancellable_new ();

  task = g_task_new (NULL, self->flush, on_flushed, self);
  g_task_set_task_data (task, begin_flush (self), (GDestroyNotify) g_strfreev);
  g_task_run_in_thread (task, flush_in_thread);

  return G_SOURCE_REMOVE;
}

static void
save_and_wait (GameAutosave *self)
{
  g_auto (GStrv) paths = NULL;

  write_all (self, NULL);
  paths = begin_flush (self);
  g_clear_error (&self->flush_error);
  end_flush (self, game_disk_flush ((const char *const *) paths, &self->flush_error));
}

static void
game_autosave_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, GAME_AUTOSAVE (object)->error);
}

static void
game_autosave_finalize (GObject *object)
{
  GameAutosave *self = GAME_AUTOSAVE (object);

  g_clear_slist (&self->monitors, g_object_unref);
  g_clear_handle_id (&self->timer_id, g_source_remove);
  g_cancellable_cancel (self->flush);
  save_and_wait (self);

  g_clear_object (&self->flush);
  g_clear_error (&self->flush_error);
  g_ptr_array_unref (self->journals);
  game_slots_free (self->slots);
  g_free (self->folder);
  g_free (self->error);

  G_OBJECT_CLASS (game_autosave_parent_class)->finalize (object);
}

static void
game_autosave_class_init (GameAutosaveClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = game_autosave_get_property;
  object_class->finalize = game_autosave_finalize;

  error_property = g_param_spec_string ("error", NULL, NULL, NULL, GAME_PARAM_READABLE);
  g_object_class_install_property (object_class, 1, error_property);
}

static void
game_autosave_init (GameAutosave *self)
{
  self->journals = g_ptr_array_new_with_free_func ((GDestroyNotify) game_journal_free);
}

GameAutosave *
game_autosave_new (const char *folder)
{
  GameAutosave *self = g_object_new (GAME_TYPE_AUTOSAVE, NULL);

  self->folder = g_strdup (folder);
  self->slots = game_slots_new (folder);

  return self;
}

const char *
game_autosave_get_error (GameAutosave *self)
{
  return self->error;
}

const char *
game_autosave_get_folder (GameAutosave *self)
{
  return self->folder;
}

GameSlots *
game_autosave_get_slots (GameAutosave *self)
{
  return self->slots;
}

const char *
game_autosave_get_id (GameAutosave *self)
{
  return self->followed != NULL ? self->followed->id : NULL;
}

GameHistory *
game_autosave_get_history (GameAutosave *self)
{
  return self->followed != NULL ? self->followed->history : NULL;
}

static void
claim_slot (GameAutosave *self)
{
  const GameHistory *history = self->followed->history;

  game_slots_set_game (self->slots, game_history_get_kind (history),
                       history->metadata.day != GAME_NO_DAY, game_autosave_get_id (self));
}

void
game_autosave_follow (GameAutosave *self, GameJournal *journal)
{
  if (!g_ptr_array_find (self->journals, journal, NULL))
    g_ptr_array_add (self->journals, journal);

  self->followed = journal;
  claim_slot (self);
  game_autosave_record (self, GAME_CAUSE_SEEK);
}

void
game_autosave_record (GameAutosave *self, GameCause cause)
{
  /* During a pause, another copy of the program may have claimed the slots for its own game. */
  if (game_autosave_is_idle (self))
    claim_slot (self);

  game_journal_record (self->followed, cause);
  game_autosave_save (self);
}

char *
game_autosave_keep_line (GameAutosave *self, GameHistory *line)
{
  char *id = game_index_make_related_id (game_autosave_get_id (self), GAME_KEPT_LINE_MARK);
  g_autofree char *path = game_index_get_path (self->folder, id);
  GameJournal *journal = game_journal_new (path, line);

  /* The line reaches the disk before the move that replaces it. */
  game_journal_write (journal, NULL);
  g_ptr_array_add (self->journals, journal);

  return id;
}

void
game_autosave_add_help (GameAutosave *self, const char *id, GameAssists help)
{
  g_autofree char *path = game_index_get_path (self->folder, id);
  GameJournal *journal = game_autosave_find (self, id);

  if (journal == NULL)
    {
      game_journal_append_assist (path, help);
      return;
    }

  game_history_add_assist (journal->history, help);
  game_journal_record (journal, GAME_CAUSE_SEEK);
  game_autosave_save (self);
}

GameJournal *
game_autosave_find (GameAutosave *self, const char *id)
{
  for (guint i = 0; i < self->journals->len; i++)
    if (g_strcmp0 (get_journal (self, i)->id, id) == 0)
      return get_journal (self, i);

  return NULL;
}

GHashTable *
game_autosave_copy_games (GameAutosave *self)
{
  GHashTable *games =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) game_history_unref);

  for (guint i = 0; i < self->journals->len; i++)
    g_hash_table_insert (games, g_strdup (get_journal (self, i)->id),
                         game_history_copy (get_journal (self, i)->history));

  return games;
}

void
game_autosave_drop (GameAutosave *self, const char *id)
{
  GameJournal *journal = game_autosave_find (self, id);

  if (journal == self->followed)
    {
      g_clear_slist (&self->monitors, g_object_unref);
      self->followed = NULL;
    }

  g_ptr_array_remove (self->journals, journal);
}

void
game_autosave_save (GameAutosave *self)
{
  g_autoptr (GError) error = NULL;

  g_clear_slist (&self->monitors, g_object_unref);
  write_all (self, &error);

  if (self->timer_id == 0)
    self->timer_id = g_timeout_add (FLUSH_DELAY_MS, on_timer, self);

  set_error (self, error != NULL ? error : self->flush_error);
}

GPtrArray *
game_autosave_list_unsaved (GameAutosave *self)
{
  GPtrArray *games = g_ptr_array_new_with_free_func ((GDestroyNotify) game_history_unref);

  /* The second call reports what the first has found, and goes on trying. */
  save_and_wait (self);
  game_autosave_save (self);

  for (guint i = 0; i < self->journals->len; i++)
    {
      GameJournal *journal = get_journal (self, i);
      GameHistory *history = journal->history;

      if (game_history_get_length (history) > 0 &&
          !(game_journal_is_flushed (journal) && game_journal_is_in_place (journal)))
        g_ptr_array_add (games, game_history_ref (history));
    }

  return games;
}

gboolean
game_autosave_is_idle (GameAutosave *self)
{
  return self->timer_id == 0 && self->flush == NULL;
}
