#include "game-file-writer.h"

#include "game-disk.h"
#include "game-error.h"
#include "game-file.h"
#include "game-log.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>

/* A sandbox gets the player's files through the document portal, which hides any file that is
 * written beside one of them, and later deletes it. */
static GFile *
find_backup_folder (GFile *file)
{
  g_autoptr (GFile) portal = g_file_new_build_filename (g_get_user_runtime_dir (), "doc", NULL);
  g_autoptr (GFile) flatpak_portal = g_file_new_for_path ("/run/flatpak/doc");
  GFile *folder;

  if (!g_file_has_prefix (file, portal) && !g_file_has_prefix (file, flatpak_portal))
    return g_file_get_parent (file);

  /* If this fails, so does the copy, and it names the cause. */
  folder = g_file_new_build_filename (g_get_user_data_dir (), "twenty48", "replaced", NULL);
  g_mkdir_with_parents (g_file_peek_path (folder), 0700);

  return folder;
}

static GFile *
find_unused_backup (GFile *file)
{
  g_autoptr (GFile) folder = find_backup_folder (file);
  g_autofree char *name = g_file_get_basename (file);

  for (guint number = 0;; number++)
    {
      g_autofree char *backup_name =
          number == 0 ? g_strconcat (name, "~", NULL) : g_strdup_printf ("%s.~%u~", name, number);
      g_autoptr (GFile) backup = g_file_get_child (folder, backup_name);

      if (g_file_query_file_type (backup, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL) ==
          G_FILE_TYPE_UNKNOWN)
        return g_steal_pointer (&backup);
    }
}

gboolean
game_file_back_up (GFile *file, GError **error)
{
  g_autoptr (GFile) backup = find_unused_backup (file);
  const char *const paths[] = { g_file_peek_path (backup), NULL };
  GError *copy_error = NULL;

  if (g_file_copy (file, backup, G_FILE_COPY_NONE, NULL, NULL, NULL, &copy_error))
    return game_disk_flush (paths, error);

  /* Half a copy would be mistaken for a backup. */
  if (!g_error_matches (copy_error, G_IO_ERROR, G_IO_ERROR_EXISTS))
    g_file_delete (backup, NULL, NULL);

  g_propagate_error (error, copy_error);
  return FALSE;
}

/* Whether the history has every move that the file has, including the undone ones. A position or
 * another program's file does not count, since it holds things that a game file would not keep. */
static gboolean
holds_earlier_state (GFile *file, const GameHistory *history)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, NULL);
  g_autoptr (GameHistory) saved = NULL;

  return stream != NULL && game_file_read_log (G_INPUT_STREAM (stream), &saved, NULL) &&
         game_history_continues (history, saved);
}

static gboolean
check_not_in_use (const char *path, GError **error)
{
  g_auto (GameFd) fd = game_disk_open (path, O_RDWR, error);

  return fd >= 0 && game_disk_lock (fd, error);
}

static gboolean
prepare_to_replace (GFile *file, const GameHistory *history, GError **error)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                         G_FILE_QUERY_INFO_NONE, NULL, NULL);

  if (info == NULL || g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    return TRUE;

  if (g_file_is_native (file) && !check_not_in_use (g_file_peek_path (file), error))
    return FALSE;

  return g_file_info_get_size (info) == 0 || holds_earlier_state (file, history) ||
         game_file_back_up (file, error);
}

/* g_file_replace() would write through a link in place, and so could leave half a game. */
static gboolean
replace_native (const char *path, const GString *log, GError **error)
{
  g_autofree char *target = realpath (path, NULL);
  GStatBuf status = { .st_mode = S_IFREG | 0666 };

  if (target != NULL && g_stat (target, &status) != 0)
    return game_disk_fail (error);

  if (!S_ISREG (status.st_mode))
    return game_set_error (error, GAME_ERROR_INVALID_OPTION, 0,
                           _ ("A game can be saved only to an ordinary file"));

  return g_file_set_contents_full (target != NULL ? target : path, log->str, (gssize) log->len,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                   (int) (status.st_mode & 0777), error);
}

gboolean
game_file_write (GFile *file, const GameHistory *history, GError **error)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autofree char *name = g_file_get_basename (file);
  gboolean written;

  game_log_append_copy (log, history);

  if (!prepare_to_replace (file, history, error))
    written = FALSE;
  else if (g_file_is_native (file))
    written = replace_native (g_file_peek_path (file), log, error);
  else
    written = g_file_replace_contents (file, log->str, log->len, NULL, FALSE, G_FILE_CREATE_NONE,
                                       NULL, NULL, error);

  game_file_prefix_error (name, error);
  return written;
}

static void
write_in_thread (GTask *task, gpointer file, gpointer history, GCancellable *cancellable)
{
  GError *error = NULL;

  if (game_file_write (file, history, &error))
    g_task_return_pointer (task, game_history_ref (history), (GDestroyNotify) game_history_unref);
  else
    g_task_return_error (task, error);
}

void
game_file_write_async (GFile *file,
                       const GameHistory *history,
                       GAsyncReadyCallback callback,
                       gpointer data)
{
  g_autoptr (GTask) task = g_task_new (file, NULL, callback, data);

  g_task_set_task_data (task, game_history_copy (history), (GDestroyNotify) game_history_unref);
  g_task_run_in_thread (task, write_in_thread);
}

GameHistory *
game_file_write_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
