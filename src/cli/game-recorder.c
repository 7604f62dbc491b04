#include "game-recorder.h"

#include "game-console.h"
#include "game-disk.h"
#include "game-file-writer.h"
#include "game-file.h"
#include "game-journal.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

struct _GameRecorder
{
  GameBoard *board;
  GameJournal *journal;
  gulong handler_id;
  gboolean is_failing;
};

static void
on_board_changed (GameRecorder *self, const GameChange *change)
{
  g_autoptr (GError) error = NULL;

  game_journal_record (self->journal, game_change_get_cause (change));

  if (!game_journal_write (self->journal, &error) && !self->is_failing)
    {
      g_prefix_error (&error, "%s: ", _ ("The game is not being saved"));
      game_console_print_error (error);
    }

  self->is_failing = error != NULL;
}

static gboolean
check_not_in_use (const char *path, GError **error)
{
  int fd = game_disk_open (path, 0, error);
  gboolean is_free;

  if (fd < 0)
    return FALSE;

  is_free = game_disk_lock (fd, error);
  close (fd);

  return is_free;
}

static gboolean
is_same_file (const char *path, const GStatBuf *status)
{
  GStatBuf other;

  return path != NULL && g_stat (path, &other) == 0 && other.st_dev == status->st_dev &&
         other.st_ino == status->st_ino;
}

gboolean
game_recorder_write (GameHistory *history, const char *path, const char *source, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GStatBuf status;
  gboolean exists = g_stat (path, &status) == 0 && S_ISREG (status.st_mode);

  if (exists && !check_not_in_use (path, error))
    {
      game_file_prefix_error (path, error);
      return FALSE;
    }

  return game_file_write (file, history,
                          exists && status.st_size > 0 && !is_same_file (source, &status), error);
}

GameRecorder *
game_recorder_new (GameBoard *board, const char *path, const char *source, GError **error)
{
  GameJournal *journal;
  GameRecorder *self;

  if (!game_recorder_write (game_board_get_history (board), path, source, error))
    return NULL;

  /* The journal reads the file back, and the board goes on with what it has read. */
  journal = game_journal_open (path, NULL, error);
  if (journal == NULL)
    return NULL;

  game_board_load (board, game_journal_get_history (journal));
  game_board_commit (board);

  self = g_new0 (GameRecorder, 1);
  self->board = g_object_ref (board);
  self->journal = journal;
  self->handler_id =
      g_signal_connect_swapped (board, "changed", G_CALLBACK (on_board_changed), self);

  return self;
}

gboolean
game_recorder_finish (GameRecorder *self, GError **error)
{
  const char *const paths[] = { game_journal_get_path (self->journal), NULL };
  gboolean saved = game_journal_write (self->journal, error) && game_disk_flush (paths, error);

  game_file_prefix_error (paths[0], error);
  g_signal_handler_disconnect (self->board, self->handler_id);
  g_object_unref (self->board);
  game_journal_free (self->journal);
  g_free (self);

  return saved;
}
