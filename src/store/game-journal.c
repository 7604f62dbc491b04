#include "game-journal.h"

#include "game-disk.h"
#include "game-file.h"
#include "game-index.h"
#include "game-log.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static GameJournal *
journal_new (const char *path, GameHistory *history)
{
  GameJournal *self = g_new0 (GameJournal, 1);

  self->path = g_strdup (path);
  self->id = game_index_get_id (path);
  self->fd = -1;
  self->history = game_history_ref (history);
  self->cursor = game_history_get_cursor (history);
  self->metadata = history->metadata;
  self->tail = g_string_new (NULL);

  return self;
}

static GameFileEnd
read_end (int fd)
{
  GameFileEnd end = { .size = lseek (fd, 0, SEEK_END) };

  end.n_bytes = (gsize) CLAMP (end.size, 0, (goffset) sizeof end.bytes);
  if (pread (fd, end.bytes, end.n_bytes, end.size - (goffset) end.n_bytes) < 0)
    end.size = -1;

  return end;
}

static void
extend_end (GameFileEnd *end, const char *bytes, gsize n_bytes)
{
  gsize n_new = MIN (n_bytes, sizeof end->bytes);
  gsize n_kept = MIN (end->n_bytes, sizeof end->bytes - n_new);

  memmove (end->bytes, end->bytes + end->n_bytes - n_kept, n_kept);
  memcpy (end->bytes + n_kept, bytes + n_bytes - n_new, n_new);
  end->n_bytes = n_kept + n_new;
  end->size += (goffset) n_bytes;
}

static gboolean
has_expected_end (GameJournal *self)
{
  const GameFileEnd *end = &self->end;

  /* Asking for more than should be there also shows whether the file has grown. */
  char bytes[sizeof end->bytes + 1];
  gssize n_read = pread (self->fd, bytes, sizeof bytes, end->size - (goffset) end->n_bytes);

  return n_read == (gssize) end->n_bytes && memcmp (bytes, end->bytes, end->n_bytes) == 0;
}

static gboolean
is_at_path (GameJournal *self)
{
  struct stat named;

  return stat (self->path, &named) == 0 && named.st_dev == self->opened.st_dev &&
         named.st_ino == self->opened.st_ino;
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
  self->end = (GameFileEnd){ 0 };
  self->flushed_size = 0;
  self->n_written = 0;
  self->n_flushing = 0;
  game_log_append_game (g_string_truncate (self->tail, 0), self->history);
}

GameJournal *
game_journal_new (const char *path, GameHistory *history)
{
  GameJournal *self = journal_new (path, history);

  start_file_over (self);
  return self;
}

GameJournal *
game_journal_open (const char *path, GameHistory **recovered, GError **error)
{
  /* A game on a read-only disk still opens, and its first write tries again. */
  g_auto (GameFd) writable = game_disk_open (path, O_RDWR, NULL);
  g_auto (GameFd) read_only = writable < 0 ? game_disk_open (path, O_RDONLY, error) : -1;
  int fd = writable >= 0 ? writable : read_only;
  g_autoptr (GInputStream) stream = fd >= 0 ? g_unix_input_stream_new (fd, FALSE) : NULL;
  g_autoptr (GameHistory) history = NULL;
  GameJournal *self;

  if (fd < 0 || !game_disk_lock (fd, error) || !game_file_read_log (stream, &history, error))
    {
      if (recovered != NULL)
        *recovered = g_steal_pointer (&history);
      return NULL;
    }

  self = journal_new (path, history);
  self->fd = g_steal_fd (&writable);
  fstat (fd, &self->opened);
  self->end = read_end (fd);
  self->flushed_size = self->end.size;

  if (self->end.n_bytes == 0 || self->end.bytes[self->end.n_bytes - 1] != '\n')
    g_string_append_c (self->tail, '\n');

  return self;
}

void
game_journal_free (GameJournal *self)
{
  close_file (self);
  game_history_unref (self->history);
  g_string_free (self->tail, TRUE);
  g_free (self->id);
  g_free (self->path);
  g_free (self);
}

void
game_journal_record (GameJournal *self, GameCause cause)
{
  const GameMetadata *metadata = &self->history->metadata;
  guint cursor = game_history_get_cursor (self->history);

  if (cause == GAME_CAUSE_MOVE)
    game_history_add_activity (self->history, game_day_get_time ());

  game_log_append_metadata (self->tail, &self->metadata, metadata);

  if (cause == GAME_CAUSE_MOVE)
    game_log_append_turn (self->tail, game_history_get_turn (self->history, cursor - 1));
  else
    game_log_append_seek (self->tail, self->cursor, cursor);

  self->cursor = cursor;
  self->metadata = *metadata;
}

/* Opens and locks whatever file is at the path now, or a new one. */
static gboolean
reopen (GameJournal *self, GError **error)
{
  close_file (self);
  self->fd = game_disk_open (self->path, O_RDWR | O_CREAT, error);
  if (self->fd >= 0 && !game_disk_lock (self->fd, error))
    close_file (self);

  return self->fd >= 0 && (fstat (self->fd, &self->opened) == 0 || game_disk_fail (error));
}

/* Renames what stands in the journal's place, so that it stays as a game of its own. */
static gboolean
set_aside (GameJournal *self, GError **error)
{
  gsize stem_length =
      strlen (self->path) -
      (g_str_has_suffix (self->path, GAME_LOG_SUFFIX) ? strlen (GAME_LOG_SUFFIX) : 0);
  g_autofree char *aside =
      g_strdup_printf ("%.*s~%08x" GAME_LOG_SUFFIX, (int) stem_length, self->path, g_random_int ());

  if (rename (self->path, aside) != 0)
    return game_disk_fail (error);

  return reopen (self, error);
}

static gboolean
write_tail (GameJournal *self, GError **error)
{
  const char *bytes = self->tail->str + self->n_written;
  gsize n_bytes = self->tail->len - self->n_written;
  goffset offset = self->flushed_size + (goffset) self->n_written;
  gboolean written = game_disk_write_at (self->fd, bytes, n_bytes, offset, error);

  /* After a failure, cut off the half line. If that fails too, the next write overwrites it. */
  if (written)
    self->n_written = self->tail->len;
  else if (ftruncate (self->fd, offset) != 0)
    g_debug ("Could not cut %s back: %s", self->path, g_strerror (errno));

  if (written && offset == self->end.size)
    extend_end (&self->end, bytes, n_bytes);
  else
    self->end = read_end (self->fd);

  return written;
}

gboolean
game_journal_write (GameJournal *self, GError **error)
{
  gboolean is_same_file;

  if (self->n_written == self->tail->len && game_journal_is_in_place (self))
    return TRUE;

  is_same_file = self->fd >= 0 && is_at_path (self);
  if (!is_same_file && !reopen (self, error))
    return FALSE;

  if (!has_expected_end (self))
    {
      /* The journal's own file is set aside even if it is empty, since a program that has just
       * emptied it is about to write into it. */
      if ((is_same_file || read_end (self->fd).size != 0) && !set_aside (self, error))
        return FALSE;

      self->n_rewrites++;
      start_file_over (self);
    }

  return write_tail (self, error);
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
  if (succeeded)
    {
      g_string_erase (self->tail, 0, (gssize) self->n_flushing);
      self->flushed_size += (goffset) self->n_flushing;
      self->n_written -= self->n_flushing;
    }
  else if (self->n_flushing > 0)
    {
      /* After a failed flush, the kernel may have dropped the bytes. */
      self->n_written = 0;
    }

  self->n_flushing = 0;
}

gboolean
game_journal_is_flushed (GameJournal *self)
{
  return self->tail->len == 0;
}

gboolean
game_journal_is_in_place (GameJournal *self)
{
  if (self->fd < 0)
    return self->end.size == 0 || g_file_test (self->path, G_FILE_TEST_EXISTS);

  return is_at_path (self) && has_expected_end (self);
}

void
game_journal_append_assist (const char *path, GameAssists assist)
{
  /* The file's last line may lack its line end, and readers skip a blank line. */
  g_autoptr (GString) lines = g_string_new ("\n");
  g_auto (GameFd) fd = game_disk_open (path, O_RDWR, NULL);

  game_log_append_metadata (lines, &(GameMetadata){ 0 }, &(GameMetadata){ .assists = assist });
  if (fd >= 0 && game_disk_lock (fd, NULL))
    game_disk_write_at (fd, lines->str, lines->len, lseek (fd, 0, SEEK_END), NULL);
}
