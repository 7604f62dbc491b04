#include "game-library.h"

#include "game-disk.h"
#include "game-error.h"
#include "game-file.h"
#include "game-splitter.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

struct _GameLibrary
{
  char *folder;
  GameAutosave *autosave;
  char *current_id;
};

GameLibrary *
game_library_new (const char *folder)
{
  GameLibrary *self = g_new0 (GameLibrary, 1);

  self->folder = g_strdup (folder);
  self->autosave = game_autosave_new (folder);

  return self;
}

void
game_library_free (GameLibrary *self)
{
  g_object_unref (self->autosave);
  g_free (self->current_id);
  g_free (self->folder);
  g_free (self);
}

GameAutosave *
game_library_get_autosave (GameLibrary *self)
{
  return self->autosave;
}

const char *
game_library_get_current_id (GameLibrary *self)
{
  return self->current_id;
}

static char *
get_path (GameLibrary *self, const char *id, GError **error)
{
  char *path = game_index_get_path (self->folder, id);

  if (path == NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("There is no such game"));

  return path;
}

/* This may return a game and also set the error. */
static GameHistory *
read_as_far_as_sound (GameLibrary *self, const char *id, GError **error)
{
  g_autofree char *path = get_path (self, id, error);
  GameJournal *journal = path != NULL ? game_autosave_find (self->autosave, path) : NULL;

  if (journal != NULL)
    return game_history_copy (game_journal_get_history (journal));

  return path != NULL ? game_file_recover_path (path, error) : NULL;
}

static GameHistory *
read_whole (GameLibrary *self, const char *id)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GameHistory) history = read_as_far_as_sound (self, id, &error);

  return error == NULL ? g_steal_pointer (&history) : NULL;
}

static void
save_with_score (GameLibrary *self, guint64 score)
{
  GameHistory *history = game_journal_get_history (game_autosave_get_current (self->autosave));
  const GameState *start = game_history_get_start (history);

  if (game_metadata_count_for_best (game_history_get_metadata (history)))
    game_slots_raise_best (game_autosave_get_slots (self->autosave), start->position.size,
                           start->rules, score);

  game_autosave_save (self->autosave);
}

gboolean
game_library_is_unplayed (GameLibrary *self, const char *id)
{
  g_autofree char *path = game_index_get_path (self->folder, id);
  g_autoptr (GameHistory) history = NULL;
  GStatBuf status;

  /* A long game shows by its size, and need not be read. */
  if (path == NULL || (g_stat (path, &status) == 0 && status.st_size > GAME_MAX_LINE_LENGTH))
    return FALSE;

  history = read_whole (self, id);
  return history != NULL && game_history_get_length (history) == 0;
}

static GameHistory *
make_current (GameLibrary *self, GameJournal *journal)
{
  GameSlots *slots = game_autosave_get_slots (self->autosave);
  GameHistory *history = game_journal_get_history (journal);
  GameState state = game_history_get_state (history);
  g_autofree char *replaced =
      g_strdup (game_slots_get_game (slots, state.position.size, state.rules));

  g_free (self->current_id);
  self->current_id = game_index_get_id (game_journal_get_path (journal));

  game_autosave_set_current (self->autosave, journal);
  game_slots_set_game (slots, state.position.size, state.rules, self->current_id);
  save_with_score (self, state.score);

  /* A game without a move is kept only for as long as its slot names it. */
  if (replaced != NULL && !g_str_equal (replaced, self->current_id) &&
      game_library_is_unplayed (self, replaced))
    game_library_delete (self, replaced, NULL);

  return history;
}

/* Every id holds this, so that finding a game's duplicate means reading only the likely files. */
static char *
get_seed_mark (GameHistory *history)
{
  return g_strdup_printf ("-%08x-", (guint32) game_history_get_start (history)->seed);
}

GameHistory *
game_library_add (GameLibrary *self, GameHistory *history)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *date = g_date_time_format (now, "%Y%m%d-%H%M%S");
  g_autofree char *mark = get_seed_mark (history);
  g_autofree char *id = g_strdup_printf ("%s%s%08x", date, mark, g_random_int ());
  g_autofree char *path = game_index_get_path (self->folder, id);
  GameMetadata *metadata = game_history_get_metadata (history);

  if (metadata->played_at == 0)
    metadata->played_at = (guint64) g_date_time_to_unix (now);

  return make_current (self, game_journal_new (path, history));
}

static char *
find_duplicate (GameLibrary *self, GameHistory *history)
{
  g_autoptr (GPtrArray) ids = game_index_list_ids (self->folder);
  g_autofree char *mark = get_seed_mark (history);

  for (guint i = 0; i < ids->len; i++)
    if (strstr (ids->pdata[i], mark) != NULL)
      {
        g_autoptr (GameHistory) stored = read_whole (self, ids->pdata[i]);

        if (stored != NULL && game_history_equal (stored, history))
          return g_strdup (ids->pdata[i]);
      }

  return NULL;
}

GameHistory *
game_library_import (GameLibrary *self, GameHistory *history)
{
  g_autofree char *duplicate =
      game_history_get_length (history) > 0 ? find_duplicate (self, history) : NULL;
  GameHistory *stored = duplicate != NULL ? game_library_resume (self, duplicate, NULL) : NULL;

  return stored != NULL ? stored : game_library_add (self, history);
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

static GameHistory *
recover (GameLibrary *self, const char *path, GameHistory *recovered, GError **error)
{
  GameHistory *history = recovered != NULL ? game_library_add (self, recovered) : NULL;

  /* While the recovered moves cannot be saved, the original is all that there is of them. */
  gboolean is_safe = game_autosave_get_problem (self->autosave) == NULL;
  g_autofree char *aside = is_safe ? move_aside (path) : g_filename_display_name (path);
  guint n_moves = recovered != NULL ? game_history_get_length (recovered) : 0;

  game_set_error (
      error, GAME_ERROR_INVALID_GAME, 0,
      /* Translators: %s is the name of a file. */
      ngettext ("The saved game was damaged; %u move was recovered. The original is kept as %s",
                "The saved game was damaged; %u moves were recovered. The original is kept as %s",
                n_moves),
      n_moves, aside);

  return history;
}

GameHistory *
game_library_resume (GameLibrary *self, const char *id, GError **error)
{
  g_autofree char *path = get_path (self, id, error);
  g_autoptr (GameHistory) recovered = NULL;
  g_autoptr (GError) cause = NULL;
  GameJournal *journal;

  if (path == NULL)
    return NULL;

  journal = game_autosave_find (self->autosave, path);
  if (journal == NULL)
    journal = game_journal_open (path, &recovered, &cause);

  if (journal != NULL)
    return make_current (self, journal);

  if (g_error_matches (cause, GAME_ERROR, GAME_ERROR_INVALID_GAME))
    return recover (self, path, recovered, error);

  if (!g_error_matches (cause, GAME_ERROR, GAME_ERROR_IN_USE))
    game_file_prefix_error (path, &cause);

  g_propagate_error (error, g_steal_pointer (&cause));
  return NULL;
}

GameHistory *
game_library_read (GameLibrary *self, const char *id, GError **error)
{
  g_autoptr (GError) cause = NULL;
  GameHistory *history = read_as_far_as_sound (self, id, &cause);

  if (history == NULL)
    g_propagate_error (error, g_steal_pointer (&cause));

  return history;
}

void
game_library_record (GameLibrary *self, GameCause cause, guint64 score)
{
  GameJournal *journal = game_autosave_get_current (self->autosave);
  const GameState *start = game_history_get_start (game_journal_get_history (journal));

  /* During a pause, another copy of the program may have claimed the slots for its own game. */
  if (game_autosave_is_idle (self->autosave))
    game_slots_set_game (game_autosave_get_slots (self->autosave), start->position.size,
                         start->rules, self->current_id);

  game_journal_record (journal, cause);
  save_with_score (self, score);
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
list_in_thread (GTask *task, gpointer source, gpointer known, GCancellable *cancellable)
{
  const char *folder = g_object_get_data (G_OBJECT (task), "folder");

  g_task_return_pointer (task, game_index_list (folder, known), (GDestroyNotify) game_listing_free);
}

void
game_library_scan_async (GameLibrary *self,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  g_object_set_data_full (G_OBJECT (task), "folder", g_strdup (self->folder), g_free);
  g_task_set_task_data (task, game_autosave_summarize (self->autosave),
                        (GDestroyNotify) g_ptr_array_unref);
  g_task_run_in_thread (task, list_in_thread);
}

GameListing *
game_library_scan_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
