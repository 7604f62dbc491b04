#include "game-file-writer.h"

#include "game-disk.h"
#include "game-error.h"
#include "game-file.h"
#include "game-log.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>

static gboolean
back_up (GFile *file, GError **error)
{
  g_autofree char *path = g_strconcat (g_file_peek_path (file), "~", NULL);
  g_autoptr (GFile) backup = g_file_new_for_path (path);

  return g_file_copy (file, backup, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, error);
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
game_file_write (GFile *file, GameHistory *history, gboolean keep_backup, GError **error)
{
  g_autoptr (GString) log = g_string_new (NULL);
  gboolean written;

  game_log_append_game (log, history);

  if (g_file_is_native (file))
    written = (!keep_backup || back_up (file, error)) &&
              replace_native (g_file_peek_path (file), log, error);
  else
    written = g_file_replace_contents (file, log->str, log->len, NULL, keep_backup,
                                       G_FILE_CREATE_NONE, NULL, NULL, error);

  if (!written)
    game_file_prefix_error_for_file (file, error);

  return written;
}

static void
write_in_thread (GTask *task, gpointer file, gpointer history, GCancellable *cancellable)
{
  GError *error = NULL;

  if (game_file_write (file, history, FALSE, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
game_file_write_async (GFile *file,
                       GameHistory *history,
                       GAsyncReadyCallback callback,
                       gpointer data)
{
  g_autoptr (GTask) task = g_task_new (file, NULL, callback, data);

  g_task_set_task_data (task, game_history_copy (history), (GDestroyNotify) game_history_unref);
  g_task_run_in_thread (task, write_in_thread);
}

gboolean
game_file_write_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
