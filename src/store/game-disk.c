#include "game-disk.h"

#include "game-error.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <sys/file.h>
#include <unistd.h>

void
game_disk_survive_size_limit (void)
{
  signal (SIGXFSZ, SIG_IGN);
}

gboolean
game_disk_fail (GError **error)
{
  int code = errno;

  g_set_error_literal (error, G_IO_ERROR, (int) g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

int
game_disk_open (const char *path, int flags, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  int fd = open (path, flags | O_CLOEXEC, 0666);

  if (fd < 0 && errno == ENOENT && (flags & O_CREAT) != 0 &&
      g_mkdir_with_parents (folder, 0700) == 0)
    fd = open (path, flags | O_CLOEXEC, 0666);

  if (fd < 0)
    game_disk_fail (error);

  return fd;
}

gboolean
game_disk_lock (int fd, GError **error)
{
  /* NFS refuses an exclusive lock on a file that is open only for reading. A shared one fails just
   * the same while another copy of the program plays the game. */
  int kind = (fcntl (fd, F_GETFL) & O_ACCMODE) == O_RDONLY ? LOCK_SH : LOCK_EX;

  /* A file system without locks is no reason not to save. */
  if (flock (fd, kind | LOCK_NB) == 0 || errno != EWOULDBLOCK)
    return TRUE;

  return game_set_error (error, GAME_ERROR_IN_USE, 0,
                         _ ("The game is open in another copy of Twenty48"));
}

gboolean
game_disk_write_at (int fd, const char *bytes, gsize n_bytes, goffset offset, GError **error)
{
  for (gsize done = 0; done < n_bytes;)
    {
      gssize written = pwrite (fd, bytes + done, n_bytes - done, offset + (goffset) done);

      if (written < 0 && errno != EINTR)
        return game_disk_fail (error);

      done += (gsize) MAX (written, 0);
    }

  return TRUE;
}

gboolean
game_disk_flush (const char *const *paths, GError **error)
{
  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_auto (GameFd) fd = open (paths[i], O_RDONLY | O_CLOEXEC);

      if (fd < 0 && errno != ENOENT)
        return game_disk_fail (error);

      /* EINVAL means that this file system has nothing to flush. */
      if (fd >= 0 && fsync (fd) != 0 && errno != EINVAL)
        return game_disk_fail (error);
    }

  return TRUE;
}
