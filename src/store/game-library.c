#include "game-library.h"

#include "game-autosave.h"
#include "game-disk.h"
#include "game-file.h"
#include "game-index.h"
#include "game-load.h"
#include "game-param.h"
#include "game-splitter.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

struct _GameLibrary
{
  GObject parent_instance;

  char *folder;
  GameSlots *slots;
  GameAutosave *autosave;
  GameJournal *current;
  char *current_id;
  guint64 best;

  GPtrArray *games; /* of GameSummary */
  char *unreadable;
  GameProgress *scan;
  gboolean scan_is_stale;
};

typedef enum
{
  PROP_BEST = 1,
  PROP_SAVE_ERROR,
  PROP_SCAN,
} Property;

static GParamSpec *properties[PROP_SCAN + 1];
static guint first_tile_signal;

static GType
game_library_get_item_type (GListModel *model)
{
  return GAME_TYPE_SUMMARY;
}

static guint
game_library_get_n_items (GListModel *model)
{
  return GAME_LIBRARY (model)->games->len;
}

static gpointer
game_library_get_item (GListModel *model, guint position)
{
  GPtrArray *games = GAME_LIBRARY (model)->games;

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
  if (id == PROP_BEST)
    g_value_set_uint64 (value, GAME_LIBRARY (object)->best);
  else if (id == PROP_SAVE_ERROR)
    g_value_set_string (value, game_library_get_save_error (GAME_LIBRARY (object)));
  else
    g_value_set_object (value, GAME_LIBRARY (object)->scan);
}

static void
game_library_finalize (GObject *object)
{
  GameLibrary *self = GAME_LIBRARY (object);

  g_cancellable_cancel (G_CANCELLABLE (self->scan));
  g_clear_object (&self->scan);

  /* The autosave goes first, because it saves the journal and the slots one last time. */
  g_object_unref (self->autosave);
  g_clear_pointer (&self->current, game_journal_free);
  game_slots_free (self->slots);
  g_ptr_array_unref (self->games);
  g_free (self->unreadable);
  g_free (self->current_id);
  g_free (self->folder);

  G_OBJECT_CLASS (game_library_parent_class)->finalize (object);
}

static void
game_library_class_init (GameLibraryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = game_library_get_property;
  object_class->finalize = game_library_finalize;

  properties[PROP_BEST] =
      g_param_spec_uint64 ("best", NULL, NULL, 0, G_MAXUINT64, 0, GAME_PARAM_READABLE);
  properties[PROP_SAVE_ERROR] =
      g_param_spec_string ("save-error", NULL, NULL, NULL, GAME_PARAM_READABLE);
  properties[PROP_SCAN] =
      g_param_spec_object ("scan", NULL, NULL, GAME_TYPE_PROGRESS, GAME_PARAM_READABLE);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  first_tile_signal = g_signal_new ("first-tile", GAME_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
game_library_init (GameLibrary *self)
{
  self->games = g_ptr_array_new ();
}

static void
on_save_error_changed (GObject *self)
{
  g_object_notify_by_pspec (self, properties[PROP_SAVE_ERROR]);
}

GameLibrary *
game_library_new (const char *folder)
{
  GameLibrary *self = g_object_new (GAME_TYPE_LIBRARY, NULL);

  self->folder = g_strdup (folder);
  self->slots = game_slots_new (folder);
  self->autosave = game_autosave_new (folder, self->slots);
  g_signal_connect_swapped (self->autosave, "notify::error", G_CALLBACK (on_save_error_changed),
                            self);

  return self;
}

const char *
game_library_get_current_id (GameLibrary *self)
{
  return self->current_id;
}

const char *
game_library_get_id_in_progress (GameLibrary *self, GameKind kind)
{
  return game_slots_get_game (self->slots, kind);
}

const char *
game_library_get_id_played_last (GameLibrary *self)
{
  return self->current != NULL ? self->current_id : game_slots_get_last_game (self->slots);
}

const char *
game_library_get_daily_id (GameLibrary *self)
{
  return game_slots_get_daily_game (self->slots);
}

guint64
game_library_get_best (GameLibrary *self)
{
  return self->best;
}

const char *
game_library_get_save_error (GameLibrary *self)
{
  return game_autosave_get_error (self->autosave);
}

GPtrArray *
game_library_list_unsaved (GameLibrary *self)
{
  return game_autosave_list_unsaved (self->autosave);
}

gboolean
game_library_is_flushed (GameLibrary *self)
{
  return game_autosave_is_idle (self->autosave);
}

static GameJournal *
find_in_memory (GameLibrary *self, const char *id)
{
  g_autofree char *path = game_index_get_path (self->folder, id);

  return path != NULL ? game_autosave_find (self->autosave, path) : NULL;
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
  GameJournal *journal = find_in_memory (self, id);

  g_task_set_task_data (task, game_index_get_path (self->folder, id), g_free);

  if (journal != NULL)
    g_task_return_pointer (task, game_history_copy (game_journal_get_history (journal)),
                           (GDestroyNotify) game_history_unref);
  else
    g_task_run_in_thread (task, read_in_thread);
}

GameHistory *
game_library_read_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

/* Returns the stored game if it has no move, and otherwise NULL. */
static GameHistory *
read_unplayed (GameLibrary *self, const char *id)
{
  g_autofree char *path = game_index_get_path (self->folder, id);
  GameJournal *journal = find_in_memory (self, id);
  g_autoptr (GameHistory) history = NULL;
  GStatBuf status;

  /* A large file must hold moves, so it need not be read. */
  if (journal != NULL)
    {
      history = game_history_ref (game_journal_get_history (journal));
    }
  else if (path != NULL && g_stat (path, &status) == 0 && status.st_size <= GAME_MAX_LINE_LENGTH)
    {
      g_autoptr (GFile) file = g_file_new_for_path (path);

      history = game_file_read (file, NULL, NULL);
    }

  return history != NULL && game_history_get_length (history) == 0 ? g_steal_pointer (&history)
                                                                   : NULL;
}

gboolean
game_library_is_unplayed (GameLibrary *self, const char *id)
{
  g_autoptr (GameHistory) history = read_unplayed (self, id);

  return history != NULL;
}

char *
game_library_find_daily (GameLibrary *self, GameDay day)
{
  g_autoptr (GPtrArray) tries = game_load_find_tries (self->folder, day);
  const char *last_id = game_library_get_daily_id (self);
  g_autoptr (GameHistory) unplayed = last_id != NULL ? read_unplayed (self, last_id) : NULL;
  const GameMetadata *waiting = unplayed != NULL ? game_history_get_metadata (unplayed) : NULL;

  /* A first try that waits for its first move may hold a score to beat. */
  if (tries->len == 0 && waiting != NULL && waiting->day == day && waiting->assists == 0)
    return g_strdup (last_id);

  if (last_id != NULL &&
      g_ptr_array_find_with_equal_func (tries, last_id, game_summary_has_id, NULL))
    return g_strdup (last_id);

  for (guint i = 0; i < tries->len; i++)
    if (GAME_SUMMARY (tries->pdata[i])->metadata.day == day)
      return g_strdup (GAME_SUMMARY (tries->pdata[i])->id);

  return NULL;
}

static GameKind
get_kind (GameLibrary *self)
{
  return game_history_get_kind (game_journal_get_history (self->current));
}

static const GameMetadata *
get_metadata (GameLibrary *self)
{
  return game_history_get_metadata (game_journal_get_history (self->current));
}

static void
save (GameLibrary *self)
{
  guint64 best = game_slots_get_best (self->slots, get_kind (self));

  game_autosave_save (self->autosave);

  if (self->best != best)
    {
      self->best = best;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BEST]);
    }
}

static const char *
get_slot_id (GameLibrary *self, GameKind kind, GameDay day)
{
  return day != GAME_NO_DAY ? game_slots_get_daily_game (self->slots)
                            : game_slots_get_game (self->slots, kind);
}

static void
claim_slot (GameLibrary *self)
{
  if (get_metadata (self)->day != GAME_NO_DAY)
    game_slots_set_daily_game (self->slots, self->current_id);
  else
    game_slots_set_game (self->slots, get_kind (self), self->current_id);
}

static void
rebuild_slots_if_needed (GameLibrary *self)
{
  if (game_slots_need_rebuild (self->slots) && self->scan == NULL)
    game_library_refresh (self);
}

static void
make_current (GameLibrary *self, GameJournal *journal)
{
  g_autofree char *replaced = NULL;

  g_free (self->current_id);
  self->current_id = game_index_get_id (game_journal_get_path (journal));
  self->current = journal;
  replaced = g_strdup (get_slot_id (self, get_kind (self), get_metadata (self)->day));

  game_autosave_follow (self->autosave, journal);
  claim_slot (self);
  save (self);

  /* A game without a move is kept only for as long as its slot names it. */
  if (replaced != NULL && !g_str_equal (replaced, self->current_id) &&
      game_library_is_unplayed (self, replaced))
    game_library_delete (self, replaced, NULL);

  rebuild_slots_if_needed (self);
}

/* Nobody knows the tiles of today's game before their first try, so its seed is no help. */
static void
waive_daily_seed (GameLibrary *self, GameHistory *history)
{
  GameMetadata metadata = *game_history_get_metadata (history);
  g_autoptr (GPtrArray) tries = NULL;

  if (metadata.day == GAME_NO_DAY || metadata.day != game_day_get_today () ||
      game_history_get_length (history) > 0 ||
      metadata.day == game_slots_get_day_played (self->slots))
    return;

  tries = game_load_find_tries (self->folder, metadata.day);
  if (tries->len == 0)
    metadata.assists &= ~(GameAssists) GAME_ASSIST_SEED;

  game_history_set_metadata (history, &metadata);
}

void
game_library_add (GameLibrary *self, GameHistory *history)
{
  waive_daily_seed (self, history);
  make_current (self, game_load_create_journal (self->folder, history));
}

gboolean
game_library_is_quick_to_load (GameLibrary *self, const char *id)
{
  g_autofree char *path = game_index_get_path (self->folder, id);
  GStatBuf status;

  return path == NULL || find_in_memory (self, id) != NULL || g_stat (path, &status) != 0 ||
         status.st_size <= GAME_QUICK_READ_BYTES;
}

static GameHistory *
finish_load (GameLibrary *self, GameLoad *load, char **warning, GError **error)
{
  /* A game that is still in memory has its file locked, so the load cannot have opened it. */
  GameJournal *journal = load->id != NULL ? find_in_memory (self, load->id) : NULL;

  if (journal == NULL)
    journal = g_steal_pointer (&load->journal);
  if (journal == NULL && load->imported != NULL)
    journal = game_load_create_journal (self->folder, load->imported);

  if (journal == NULL)
    {
      g_propagate_error (error, g_steal_pointer (&load->error));
      return NULL;
    }

  *warning = g_steal_pointer (&load->warning);
  make_current (self, journal);

  return game_history_ref (game_journal_get_history (journal));
}

GameHistory *
game_library_load (GameLibrary *self,
                   const char *id,
                   GameHistory *imported,
                   char **warning,
                   GError **error)
{
  g_autoptr (GameLoad) load = game_load_new (self->folder, id, imported);

  if (imported != NULL)
    waive_daily_seed (self, imported);

  if (id == NULL || find_in_memory (self, id) == NULL)
    game_load_run (load);

  return finish_load (self, load, warning, error);
}

static void
load_in_thread (GTask *task, gpointer source, gpointer load, GCancellable *cancellable)
{
  /* A cancelled load must release its file's lock before the next one asks for it. */
  G_LOCK_DEFINE_STATIC (loading);

  G_LOCK (loading);
  g_cancellable_push_current (cancellable);
  game_load_run (load);
  g_cancellable_pop_current (cancellable);
  G_UNLOCK (loading);

  g_task_return_boolean (task, TRUE);
}

void
game_library_load_async (GameLibrary *self,
                         const char *id,
                         GameHistory *imported,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  g_object_set_data (G_OBJECT (task), "library", self);
  g_task_set_task_data (task, game_load_new (self->folder, id, imported),
                        (GDestroyNotify) game_load_free);
  g_task_run_in_thread (task, load_in_thread);
}

GameHistory *
game_library_load_finish (GAsyncResult *result, char **warning, GError **error)
{
  if (!g_task_propagate_boolean (G_TASK (result), error))
    return NULL;

  return finish_load (g_object_get_data (G_OBJECT (result), "library"),
                      g_task_get_task_data (G_TASK (result)), warning, error);
}

/* A daily game whose first move comes on another date is no longer today's. */
static void
revoke_stale_waiver (GameLibrary *self)
{
  GameHistory *history = game_journal_get_history (self->current);
  GameMetadata metadata = *game_history_get_metadata (history);

  if (metadata.day == GAME_NO_DAY || game_history_get_length (history) != 1 ||
      (metadata.assists & GAME_ASSIST_UNDO) != 0 || metadata.day == game_day_get_today ())
    return;

  metadata.assists |= GAME_ASSIST_SEED;
  game_history_set_metadata (history, &metadata);
}

/* Returns whether the move has made the player's first tile of that size. */
static gboolean
raise_records (GameLibrary *self, const GameState *state)
{
  const GameMetadata *metadata = get_metadata (self);

  if (metadata->day != GAME_NO_DAY && (metadata->assists & GAME_ASSIST_SEED) == 0 &&
      !metadata->from_file)
    game_slots_raise_day_played (self->slots, metadata->day);

  if (!game_metadata_count_for_best (metadata))
    return FALSE;

  game_slots_raise_best (self->slots, get_kind (self), state->score);
  return game_slots_raise_largest (self->slots, get_kind (self),
                                   game_position_get_largest (&state->position));
}

void
game_library_record (GameLibrary *self, GameCause cause, const GameState *state)
{
  gboolean is_move = cause == GAME_CAUSE_MOVE;
  gboolean is_first_tile = FALSE;

  if (is_move)
    {
      revoke_stale_waiver (self);
      is_first_tile = raise_records (self, state);
    }

  /* During a pause, another copy of the program may have claimed the slots for its own game. */
  if (game_autosave_is_idle (self->autosave))
    claim_slot (self);

  game_journal_record (self->current, cause);
  if (is_move && game_state_has_just_won (state))
    game_history_mark_goal (game_journal_get_history (self->current));

  save (self);
  rebuild_slots_if_needed (self);

  if (is_first_tile)
    g_signal_emit (self, first_tile_signal, 0,
                   (guint) game_position_get_largest (&state->position));
}

char *
game_library_keep_line (GameLibrary *self, const GameHistory *line)
{
  g_autoptr (GameHistory) copy = game_history_copy (line);
  char *id = game_index_make_related_id (self->current_id, GAME_KEPT_LINE_MARK);
  g_autofree char *path = game_index_get_path (self->folder, id);
  GameJournal *journal = game_journal_new (path, copy);

  /* The line reaches the disk before the move that replaces it. */
  game_journal_write (journal, NULL);
  game_autosave_take (self->autosave, journal);

  return id;
}

void
game_library_add_assist (GameLibrary *self, const char *id, GameAssists assist)
{
  g_autofree char *path = game_index_get_path (self->folder, id);
  GameJournal *journal = find_in_memory (self, id);

  if (journal == NULL)
    {
      game_journal_append_assist (path, assist, NULL);
      return;
    }

  /* The cursor has not moved, so recording a seek writes only the new metadata. */
  game_history_add_assist (game_journal_get_history (journal), assist);
  game_journal_record (journal, GAME_CAUSE_SEEK);
  save (self);
}

void
game_library_count_as_mine (GameLibrary *self)
{
  GameHistory *history = game_journal_get_history (self->current);
  GameMetadata metadata = *game_history_get_metadata (history);
  g_autoptr (GameSummary) summary = NULL;
  GameResult result;

  metadata.from_file = FALSE;
  game_history_set_metadata (history, &metadata);
  game_journal_record (self->current, GAME_CAUSE_SEEK);

  summary = game_summary_new (self->current_id, 0, history);
  result = game_summary_get_result_for_best (summary);
  game_slots_raise_best (self->slots, summary->kind, result.score);
  game_slots_raise_largest (self->slots, summary->kind, result.largest);
  save (self);
}

void
game_library_set_best (GameLibrary *self, guint64 score)
{
  game_slots_set_best (self->slots, get_kind (self), score);
  save (self);
}

gboolean
game_library_delete (GameLibrary *self, const char *id, GError **error)
{
  g_autofree char *path = game_index_find_path (self->folder, id, error);
  GameJournal *journal = find_in_memory (self, id);
  gboolean deleted;
  int fd;

  g_return_val_if_fail (g_strcmp0 (id, self->current_id) != 0, FALSE);

  if (path == NULL)
    return FALSE;

  if (journal != NULL)
    game_autosave_drop (self->autosave, journal);

  fd = open (path, O_RDONLY | O_CLOEXEC);
  if (fd < 0)
    return errno == ENOENT || game_disk_fail (error);

  deleted = game_disk_lock (fd, error) && (g_unlink (path) == 0 || game_disk_fail (error));
  close (fd);

  return deleted;
}

static void
on_scan_cancelled (GameLibrary *self)
{
  g_clear_object (&self->scan);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SCAN]);
}

static void
free_summaries (gpointer summaries)
{
  g_ptr_array_unref (summaries);
}

static void
on_scanned (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GameListing) listing = game_index_list_finish (result, NULL);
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
  n_removed = self->games->len;
  g_idle_add_once (free_summaries, self->games);

  self->games = g_ptr_array_ref (listing->games);
  g_free (self->unreadable);
  self->unreadable =
      listing->unreadable->len > 0 ? g_strchomp (g_strdup (listing->unreadable->str)) : NULL;

  if (game_slots_need_rebuild (self->slots))
    {
      game_slots_rebuild (self->slots, self->games);
      save (self);
    }

  g_list_model_items_changed (G_LIST_MODEL (self), 0, n_removed, self->games->len);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SCAN]);
}

void
game_library_refresh (GameLibrary *self)
{
  g_autoptr (GPtrArray) in_memory = game_autosave_summarize (self->autosave);

  /* A scan that began earlier may have missed a change, so another one follows it. */
  self->scan_is_stale = self->scan != NULL;

  if (self->scan == NULL)
    {
      self->scan = game_progress_new ();
      g_signal_connect_object (self->scan, "cancelled", G_CALLBACK (on_scan_cancelled), self,
                               G_CONNECT_SWAPPED | G_CONNECT_AFTER);
      game_index_list_async (self->folder, in_memory, G_CANCELLABLE (self->scan), on_scanned, self);
    }

  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SCAN]);
}

GameProgress *
game_library_get_scan (GameLibrary *self)
{
  return self->scan;
}

const char *
game_library_get_unreadable (GameLibrary *self)
{
  return self->unreadable;
}

const char *
game_library_find_latest (GameLibrary *self, const GameKind *kind)
{
  const GameSummary *latest = game_summaries_find_latest (self->games, kind);

  return latest != NULL ? latest->id : NULL;
}

GPtrArray *
game_library_list_in_progress (GameLibrary *self)
{
  GPtrArray *games = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < self->games->len; i++)
    {
      GameSummary *game = self->games->pdata[i];

      if (g_strcmp0 (game->id, get_slot_id (self, game->kind, game->metadata.day)) == 0)
        g_ptr_array_add (games, g_object_ref (game));
    }

  game_summaries_sort (games, GAME_ORDER_SIZE, FALSE);
  return games;
}
