#include "game-journal.h"

#include "game-disk.h"
#include "game-file.h"
#include "game-log.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

struct _GameJournal
{
  char *path;
  int fd; /* -1 until the file can be written */

  GameHistory *history;
  guint cursor; /* the cursor and the metadata that the lines so far lead to */
  GameMetadata metadata;

  goffset flushed_size;
  GString *tail;    /* the bytes after the flushed ones */
  gsize n_written;  /* of the tail */
  gsize n_flushing; /* of the tail */
};

static GameJournal *
journal_new (const char *path, GameHistory *history)
{
  GameJournal *self = g_new0 (GameJournal, 1);

  self->path = g_strdup (path);
  self->fd = -1;
  self->history = game_history_ref (history);
  self->cursor = game_history_get_cursor (history);
  self->metadata = *game_history_get_metadata (history);
  self->tail = g_string_new (NULL);

  return self;
}

static void
close_file (GameJournal *self)
{
  if (self->fd >= 0)
    close (self->fd);

  self->fd = -1;
}

static void
start_file_over (GameJournal *self)
{
  close_file (self);
  self->flushed_size = 0;
  self->n_written = 0;
  game_log_append_game (g_string_truncate (self->tail, 0), self->history);
}

GameJournal *
game_journal_new (const char *path, GameHistory *history)
{
  GameJournal *self = journal_new (path, history);

  start_file_over (self);
  return self;
}

static GameJournal *
read_file (const char *path, int fd, GameHistory **recovered, GError **error)
{
  g_autoptr (GameHistory) history = game_file_read_log (fd, recovered, error);
  GameJournal *self;
  char last_byte;

  if (history == NULL)
    return NULL;

  self = journal_new (path, history);
  self->flushed_size = lseek (fd, 0, SEEK_CUR);

  if (pread (fd, &last_byte, 1, self->flushed_size - 1) != 1 || last_byte != '\n')
    g_string_append_c (self->tail, '\n');

  return self;
}

GameJournal *
game_journal_open (const char *path, GameHistory **recovered, GError **error)
{
  /* A game on a read-only disk still opens, and its first write tries again. */
  int writable = game_disk_open (path, 0, NULL);
  int fd = writable >= 0 ? writable : open (path, O_RDONLY | O_CLOEXEC);
  GameJournal *self = NULL;

  if (fd < 0)
    {
      game_disk_fail (error);
      return NULL;
    }

  if (game_disk_lock (fd, error))
    self = read_file (path, fd, recovered, error);

  if (self != NULL && writable >= 0)
    self->fd = fd;
  else
    close (fd);

  return self;
}

void
game_journal_free (GameJournal *self)
{
  close_file (self);
  game_history_unref (self->history);
  g_string_free (self->tail, TRUE);
  g_free (self->path);
  g_free (self);
}

const char *
game_journal_get_path (GameJournal *self)
{
  return self->path;
}

GameHistory *
game_journal_get_history (GameJournal *self)
{
  return self->history;
}

goffset
game_journal_get_size (GameJournal *self)
{
  return self->flushed_size + (goffset) self->tail->len;
}

void
game_journal_record (GameJournal *self, GameCause cause)
{
  const GameMetadata *metadata = game_history_get_metadata (self->history);
  guint cursor = game_history_get_cursor (self->history);

  game_history_add_activity (self->history, (guint64) (g_get_real_time () / G_USEC_PER_SEC));
  game_log_append_metadata (self->tail, &self->metadata, metadata);

  if (cause == GAME_CAUSE_MOVE)
    game_log_append_turn (self->tail, game_history_get_turn (self->history, cursor - 1));
  else
    game_log_append_seek (self->tail, self->cursor, cursor);

  self->cursor = cursor;
  self->metadata = *metadata;
}

static gboolean
open_and_lock (GameJournal *self, GError **error)
{
  self->fd = game_disk_open (self->path, O_CREAT, error);
  if (self->fd >= 0 && !game_disk_lock (self->fd, error))
    close_file (self);

  return self->fd >= 0;
}

/* Another program has put a file in the journal's place. It is renamed, and so stays a game of its
 * own. */
static gboolean
make_room (GameJournal *self, GError **error)
{
  g_autofree char *aside = g_strdup_printf ("%s-%08x" GAME_LOG_SUFFIX, self->path, g_random_int ());

  if (lseek (self->fd, 0, SEEK_END) > 0 && rename (self->path, aside) != 0)
    {
      game_disk_fail (error);
      close_file (self);
      return FALSE;
    }

  start_file_over (self);
  return open_and_lock (self, error);
}

static gboolean
ensure_file (GameJournal *self, GError **error)
{
  if (self->fd >= 0)
    return TRUE;

  return open_and_lock (self, error) &&
         (lseek (self->fd, 0, SEEK_END) == self->flushed_size || make_room (self, error));
}

gboolean
game_journal_write (GameJournal *self, GError **error)
{
  goffset offset;

  if (self->n_written == self->tail->len)
    return TRUE;

  if (!ensure_file (self, error))
    return FALSE;

  offset = self->flushed_size + (goffset) self->n_written;
  if (!game_disk_write_at (self->fd, self->tail->str + self->n_written,
                           self->tail->len - self->n_written, offset, error))
    {
      /* Cut off the half line. If that fails too, the next write overwrites it. */
      if (ftruncate (self->fd, offset) != 0)
        g_debug ("Could not cut %s back: %s", self->path, g_strerror (errno));

      return FALSE;
    }

  self->n_written = self->tail->len;
  return TRUE;
}

gboolean
game_journal_begin_flush (GameJournal *self)
{
  self->n_flushing = self->n_written;
  return self->n_flushing > 0;
}

void
game_journal_end_flush (GameJournal *self, gboolean succeeded)
{
  gsize n_flushed = self->n_flushing;
  struct stat status;

  self->n_flushing = 0;

  if (n_flushed == 0)
    return;

  if (fstat (self->fd, &status) == 0 && status.st_nlink == 0)
    {
      /* Someone has deleted or replaced the file from under the game. */
      start_file_over (self);
    }
  else if (succeeded)
    {
      g_string_erase (self->tail, 0, (gssize) n_flushed);
      self->flushed_size += (goffset) n_flushed;
      self->n_written -= n_flushed;
    }
  else
    {
      /* After a failed flush, the kernel may have dropped the bytes. */
      self->n_written = 0;
    }
}

gboolean
game_journal_is_flushed (GameJournal *self)
{
  return self->tail->len == 0;
}
