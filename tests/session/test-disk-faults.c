#include "game-error.h"
#include "game-file.h"
#include "game-index.h"
#include "test-session-support.h"
#include "test-support.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <sys/syscall.h>
#include <unistd.h>

/* These two take the place of the C library's, to act as a failing disk and as NFS. */

static int n_slot_flushes_to_fail;
static int n_slot_flushes;

int
fsync (int fd)
{
  g_autofree char *link = g_strdup_printf ("/proc/self/fd/%d", fd);
  g_autofree char *path = g_file_read_link (link, NULL);

  if (g_str_has_suffix (path, "-classic") &&
      g_atomic_int_add (&n_slot_flushes, 1) < g_atomic_int_get (&n_slot_flushes_to_fail))
    {
      errno = EIO;
      return -1;
    }

  return (int) syscall (SYS_fsync, fd);
}

int
flock (int fd, int operation)
{
  if ((operation & LOCK_EX) != 0 && (fcntl (fd, F_GETFL) & O_ACCMODE) == O_RDONLY)
    {
      errno = EBADF;
      return -1;
    }

  return (int) syscall (SYS_flock, fd, operation);
}

static char *
get_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "twenty48", NULL);
}

static void
wait_until_saved (GameSession *session)
{
  iterate_until (test_is_saved (session));
}

static void
move_folder_away (const char *name)
{
  g_autofree char *folder = get_folder ();
  g_autofree char *away = g_build_filename (g_get_home_dir (), name, NULL);

  g_assert_cmpint (g_rename (folder, away), ==, 0);
}

static void
overwrite_in_place (const char *path, const char *text)
{
  FILE *file = fopen (path, "w");

  g_assert_cmpint (fputs (text, file), >=, 0);
  g_assert_cmpint (fclose (file), ==, 0);
}

static gboolean
file_holds (const char *path, const GameHistory *history)
{
  g_autoptr (GameHistory) stored = game_file_read_argument (path, NULL, NULL);

  return stored != NULL && game_history_equal (stored, history);
}

static void
test_moved_folder_is_made_anew (void)
{
  g_autoptr (GameSession) session = test_start ("--size 5");
  g_autoptr (GameHistory) played = NULL;
  guint64 best;

  test_play (session, 40);
  best = test_get_best (session);
  game_session_new_game (session, NULL);
  test_wait (session);
  test_play (session, 5);
  move_folder_away ("away");
  test_play (session, 1);
  played = game_history_copy (test_get_history (session));

  test_restart (&session);
  g_assert_true (game_history_equal (test_get_history (session), played));
  g_assert_cmpuint (test_get_best (session), ==, best);
}

static void
test_game_comes_back_without_a_further_move (void)
{
  g_autoptr (GameSession) session = test_start ("");
  g_autofree char *path = test_get_path (session);

  test_play (session, 5);
  wait_until_saved (session);
  move_folder_away ("away");
  iterate_until (file_holds (path, test_get_history (session)));

  wait_until_saved (session);
  g_assert_cmpint (g_unlink (path), ==, 0);
  iterate_until (file_holds (path, test_get_history (session)));

  wait_until_saved (session);
  overwrite_in_place (path, "something else");
  iterate_until (file_holds (path, test_get_history (session)));
}

static void
test_restored_backup_is_kept_beside_the_game (void)
{
  g_autoptr (GameSession) session = test_start ("--size 6");
  g_autofree char *folder = get_folder ();
  g_autofree char *path = test_get_path (session);
  g_autofree char *id = test_get_id (session);
  g_autoptr (GameStatistics) statistics = NULL;
  g_autoptr (GPtrArray) ids = NULL;
  g_autofree char *backup = NULL;
  g_autofree char *kept_path = NULL;
  g_autofree char *kept = NULL;

  test_play (session, 5);
  backup = test_read_file (path);
  test_play (session, 5);
  overwrite_in_place (path, backup);
  test_play (session, 1);
  test_assert_file_holds (path, test_get_history (session));

  ids = game_index_list_ids (folder);
  g_assert_cmpuint (ids->len, ==, 2);
  kept_path = game_index_get_path (folder, ids->pdata[g_str_equal (ids->pdata[0], id)]);
  kept = test_read_file (kept_path);
  g_assert_cmpstr (kept, ==, backup);

  statistics = test_get_statistics (session, FALSE);
  g_assert_cmpuint (statistics->by_score->len, ==, 1);
}

static void
test_file_that_is_set_aside_has_one_suffix (void)
{
  g_autoptr (GameSession) session = test_start ("");
  g_autofree char *folder = get_folder ();
  g_autofree char *path = test_get_path (session);
  g_autoptr (GPtrArray) ids = NULL;

  g_free (test_write_file (path, "something else", -1));
  test_play (session, 5);
  wait_until_saved (session);

  ids = game_index_list_ids (folder);
  g_assert_cmpuint (ids->len, ==, 2);
  for (guint i = 0; i < ids->len; i++)
    g_assert_null (strstr (ids->pdata[i], ".twenty48"));
}

static void
test_failed_flush_of_a_slot_is_repeated (void)
{
  g_autoptr (GameSession) session = NULL;

  g_atomic_int_set (&n_slot_flushes, 0);
  g_atomic_int_set (&n_slot_flushes_to_fail, 1);
  session = test_start ("");
  wait_until_saved (session);
  g_atomic_int_set (&n_slot_flushes_to_fail, 0);

  g_assert_cmpint (g_atomic_int_get (&n_slot_flushes), ==, 2);
  g_assert_null (game_autosave_get_error (game_session_get_autosave (session)));
}

static void
test_game_in_use_is_not_deleted_on_nfs (void)
{
  g_autoptr (GameSession) first = test_start ("--size 6");
  g_autoptr (GameSession) second = test_start ("--size 5");
  g_autofree char *id = test_get_id (first);
  g_autoptr (GError) error = NULL;

  g_assert_false (game_session_delete (second, id, &error));
  g_assert_error (error, GAME_ERROR, GAME_ERROR_IN_USE);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/disk-faults/moved-folder-is-made-anew", test_moved_folder_is_made_anew);
  test_add ("/disk-faults/game-comes-back-without-a-further-move",
            test_game_comes_back_without_a_further_move);
  test_add ("/disk-faults/restored-backup-is-kept-beside-the-game",
            test_restored_backup_is_kept_beside_the_game);
  test_add ("/disk-faults/file-that-is-set-aside-has-one-suffix",
            test_file_that_is_set_aside_has_one_suffix);
  test_add ("/disk-faults/failed-flush-of-a-slot-is-repeated",
            test_failed_flush_of_a_slot_is_repeated);
  test_add ("/disk-faults/game-in-use-is-not-deleted-on-nfs",
            test_game_in_use_is_not_deleted_on_nfs);

  return g_test_run ();
}
