#include "game-library.h"

#include "game-autosave.h"
#include "game-disk.h"
#include "game-error.h"
#include "game-file.h"
#include "game-index.h"
#include "game-param.h"
#include "game-splitter.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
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

gboolean
game_library_is_flushed (GameLibrary *self)
{
  return game_autosave_is_idle (self->autosave);
}

static char *
get_path (GameLibrary *self, const char *id, GError **error)
{
  char *path = game_index_get_path (self->folder, id);

  if (path == NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("There is no such game"));

  return path;
}

GameHistory *
game_library_read (GameLibrary *self, const char *id, GError **error)
{
  g_autofree char *path = get_path (self, id, error);
  GameJournal *journal = path != NULL ? game_autosave_find (self->autosave, path) : NULL;

  if (journal != NULL)
    return game_history_copy (game_journal_get_history (journal));

  return path != NULL ? game_file_recover (path, error) : NULL;
}

gboolean
game_library_is_unplayed (GameLibrary *self, const char *id)
{
  g_autofree char *path = game_index_get_path (self->folder, id);
  GameJournal *journal = path != NULL ? game_autosave_find (self->autosave, path) : NULL;
  g_autoptr (GameHistory) history = NULL;
  g_autoptr (GFile) file = NULL;
  GStatBuf status;

  if (journal != NULL)
    return game_history_get_length (game_journal_get_history (journal)) == 0;

  /* A large file must hold moves, so it need not be read. */
  if (path == NULL || g_stat (path, &status) != 0 || status.st_size > GAME_MAX_LINE_LENGTH)
    return FALSE;

  file = g_file_new_for_path (path);
  history = game_file_read (file, NULL, NULL);
  return history != NULL && game_history_get_length (history) == 0;
}

static void
save (GameLibrary *self, guint64 score)
{
  const GameHistory *history = game_journal_get_history (self->current);
  GameKind kind = game_history_get_kind (history);

  if (game_metadata_count_for_best (game_history_get_metadata (history)))
    game_slots_raise_best (self->slots, kind, score);

  game_autosave_save (self->autosave);

  if (self->best != game_slots_get_best (self->slots, kind))
    {
      self->best = game_slots_get_best (self->slots, kind);
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BEST]);
    }
}

static void
make_current (GameLibrary *self, GameJournal *journal)
{
  const GameHistory *history = game_journal_get_history (journal);
  GameKind kind = game_history_get_kind (history);
  g_autofree char *replaced = g_strdup (game_slots_get_game (self->slots, kind));

  g_free (self->current_id);
  self->current_id = game_index_get_id (game_journal_get_path (journal));
  self->current = journal;

  game_autosave_follow (self->autosave, journal);
  game_slots_set_game (self->slots, kind, self->current_id);
  save (self, game_history_get_state (history).score);

  /* A game without a move is kept only for as long as its slot names it. */
  if (replaced != NULL && !g_str_equal (replaced, self->current_id) &&
      game_library_is_unplayed (self, replaced))
    game_library_delete (self, replaced, NULL);
}

/* Every id holds a part of its game's seed, so that looking for a duplicate reads few files. */
static char *
format_seed_part (const GameHistory *history)
{
  return g_strdup_printf ("-%08x-", (guint32) game_history_get_start (history)->seed);
}

void
game_library_add (GameLibrary *self, GameHistory *history)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *date = g_date_time_format (now, "%Y%m%d-%H%M%S");
  g_autofree char *seed = format_seed_part (history);
  g_autofree char *id = g_strdup_printf ("%s%s%08x", date, seed, g_random_int ());
  g_autofree char *path = game_index_get_path (self->folder, id);

  if (game_history_get_metadata (history)->played_at == 0)
    game_history_add_activity (history, (guint64) g_date_time_to_unix (now));

  make_current (self, game_journal_new (path, history));
}

char *
game_library_find_duplicate (GameLibrary *self, const GameHistory *history)
{
  g_autoptr (GPtrArray) ids = game_index_list_ids (self->folder);
  g_autofree char *seed = format_seed_part (history);

  for (guint i = 0; i < ids->len; i++)
    if (strstr (ids->pdata[i], seed) != NULL)
      {
        g_autoptr (GameHistory) stored = game_library_read (self, ids->pdata[i], NULL);

        if (stored != NULL && game_history_equal (stored, history))
          return g_strdup (ids->pdata[i]);
      }

  return NULL;
}

/* Returns the name under which the original bytes now are. */
static char *
move_aside (const char *path)
{
  g_autofree char *aside = g_strconcat (path, ".damaged", NULL);

  for (guint n = 2; g_file_test (aside, G_FILE_TEST_EXISTS); n++)
    {
      g_free (aside);
      aside = g_strdup_printf ("%s.damaged-%u", path, n);
    }

  return g_filename_display_name (g_rename (path, aside) == 0 ? aside : path);
}

/* Stores what is left of a damaged game, if anything, and returns a sentence that says so. */
static char *
recover (GameLibrary *self, const char *path, GameHistory *recovered)
{
  guint n_moves = recovered != NULL ? game_history_get_length (recovered) : 0;
  g_autofree char *original = NULL;

  if (recovered != NULL)
    game_library_add (self, recovered);

  /* If the recovered moves could not be saved, the damaged file must stay for the next start. */
  original = game_library_get_save_error (self) == NULL ? move_aside (path)
                                                        : g_filename_display_name (path);

  return g_strdup_printf (
      /* Translators: %s is the name of a file. */
      ngettext ("The saved game was damaged; %u move was recovered. The original is kept as %s",
                "The saved game was damaged; %u moves were recovered. The original is kept as %s",
                n_moves),
      n_moves, original);
}

GameHistory *
game_library_resume (GameLibrary *self, const char *id, char **warning, GError **error)
{
  g_autofree char *path = get_path (self, id, error);
  g_autoptr (GError) cause = NULL;
  GameHistory *recovered = NULL;
  GameJournal *journal;

  if (path == NULL)
    return NULL;

  journal = game_autosave_find (self->autosave, path);
  if (journal == NULL)
    journal = game_journal_open (path, &recovered, &cause);

  if (journal != NULL)
    {
      make_current (self, journal);
      return game_history_ref (game_journal_get_history (journal));
    }

  if (g_error_matches (cause, GAME_ERROR, GAME_ERROR_INVALID_GAME))
    {
      g_autofree char *message = recover (self, path, recovered);

      if (recovered != NULL)
        *warning = g_steal_pointer (&message);
      else
        g_set_error_literal (error, GAME_ERROR, GAME_ERROR_INVALID_GAME, message);

      return recovered;
    }

  if (!g_error_matches (cause, GAME_ERROR, GAME_ERROR_IN_USE))
    game_file_prefix_error (path, &cause);

  g_clear_pointer (&recovered, game_history_unref);
  g_propagate_error (error, g_steal_pointer (&cause));
  return NULL;
}

void
game_library_record (GameLibrary *self, GameCause cause, guint64 score)
{
  /* During a pause, another copy of the program may have claimed the slots for its own game. */
  if (game_autosave_is_idle (self->autosave))
    game_slots_set_game (self->slots,
                         game_history_get_kind (game_journal_get_history (self->current)),
                         self->current_id);

  game_journal_record (self->current, cause);
  save (self, score);
}

void
game_library_add_assist (GameLibrary *self, GameAssists assist)
{
  GameHistory *history = game_journal_get_history (self->current);

  if ((game_history_get_metadata (history)->assists & assist) != 0)
    return;

  /* The cursor has not moved, so recording a seek writes only the new metadata. */
  game_history_add_assist (history, assist);
  game_library_record (self, GAME_CAUSE_SEEK, 0);
}

gboolean
game_library_delete (GameLibrary *self, const char *id, GError **error)
{
  g_autofree char *path = get_path (self, id, error);
  GameJournal *journal = path != NULL ? game_autosave_find (self->autosave, path) : NULL;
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
on_scanned (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GameListing) listing = game_index_list_finish (result, NULL);
  g_autoptr (GPtrArray) previous = NULL;
  GameLibrary *self = data;

  /* Only finalizing the library cancels a scan. */
  if (listing == NULL)
    return;

  g_clear_object (&self->scan);
  if (self->scan_is_stale)
    {
      game_library_refresh (self);
      return;
    }

  previous = self->games;
  self->games = g_ptr_array_ref (listing->games);
  g_free (self->unreadable);
  self->unreadable =
      listing->unreadable->len > 0 ? g_strchomp (g_strdup (listing->unreadable->str)) : NULL;

  g_list_model_items_changed (G_LIST_MODEL (self), 0, previous->len, self->games->len);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SCAN]);
}

void
game_library_refresh (GameLibrary *self)
{
  g_autoptr (GPtrArray) in_memory = game_autosave_summarize (self->autosave);

  /* A scan that began earlier may have missed a change, so another one follows it. */
  self->scan_is_stale = self->scan != NULL;
  if (self->scan_is_stale)
    return;

  self->scan = game_progress_new ();
  game_index_list_async (self->folder, in_memory, G_CANCELLABLE (self->scan), on_scanned, self);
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
