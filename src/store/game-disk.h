#pragma once

#include <gio/gio.h>
#include <unistd.h>

/* The system calls behind autosave, with GErrors. Any thread may use them. */

/* A file descriptor, or -1. With g_auto(), it is closed at the end of its scope. */
typedef int GameFd;
G_DEFINE_AUTO_CLEANUP_FREE_FUNC (GameFd, close, -1)

/* Makes a write past the limit on file sizes fail, as on a full disk, instead of ending the
 * program. */
void game_disk_survive_size_limit (void);

/* Sets the error from errno, and returns FALSE. */
gboolean game_disk_fail (GError **error);

/* Takes the flags of open(). O_CREAT makes the folder too. Returns -1 on failure. */
int game_disk_open (const char *path, int flags, GError **error);

/* Takes the lock that keeps two copies of the program out of one file, until the file is closed. */
gboolean game_disk_lock (int fd, GError **error);

/* Hands the bytes to the kernel, where they outlive the program but not yet a power cut. */
gboolean
game_disk_write_at (int fd, const char *bytes, gsize n_bytes, goffset offset, GError **error);

/* Waits until these files and folders are on the disk. One that is gone needs no flush. */
gboolean game_disk_flush (const char *const *paths, GError **error);
