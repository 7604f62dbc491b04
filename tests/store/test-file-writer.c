#include "game-file-writer.h"
#include "test-support.h"

static GameHistory *
play (guint64 seed, guint n_moves)
{
  return test_play_randomly (test_fresh_setup (5, 5, GAME_RULES_CLASSIC, seed), n_moves);
}

static void
on_saved (GObject *file, GAsyncResult *result, gpointer loop)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GameHistory) written = game_file_write_finish (result, &error);

  g_assert_no_error (error);
  g_assert_nonnull (written);
  g_main_loop_quit (loop);
}

/* Saves as the window's Save a Copy does. */
static void
save (const char *path, guint64 seed, guint n_moves)
{
  g_autoptr (GameHistory) history = play (seed, n_moves);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);

  game_file_write_async (file, history, on_saved, loop);
  g_main_loop_run (loop);
}

/* A text of NULL stands for no file. */
static void
assert_holds (const char *path, const char *suffix, const char *expected)
{
  g_autofree char *name = g_strconcat (path, suffix, NULL);
  g_autofree char *text = NULL;

  g_file_get_contents (name, &text, NULL, NULL);
  g_assert_cmpstr (text, ==, expected);
}

static void
test_earlier_state_needs_no_backup (void)
{
  g_autofree char *path = test_write_file ("copy", "", 0);

  save (path, 1, 10);
  save (path, 1, 10);
  save (path, 1, 20);
  assert_holds (path, "~", NULL);
}

static void
test_everything_else_is_kept (void)
{
  g_autofree char *path = test_write_file ("copy", "notes", -1);
  g_autofree char *later_state = NULL;
  g_autofree char *other_game = NULL;

  save (path, 1, 20);
  later_state = test_read_file (path);
  save (path, 1, 10);
  other_game = test_read_file (path);
  save (path, 2, 30);

  assert_holds (path, "~", "notes");
  assert_holds (path, ".~1~", later_state);
  assert_holds (path, ".~2~", other_game);
}

static void
test_full_disk_leaves_no_partial_backup (void)
{
  g_autoptr (GameHistory) history = play (1, 0);
  g_autofree char *notes = g_strnfill (1000, 'x');
  g_autofree char *path = test_write_file ("copy", notes, -1);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  gboolean written;

  test_limit_file_size (500);
  written = game_file_write (file, history, NULL);
  test_limit_file_size (-1);

  g_assert_false (written);
  assert_holds (path, "", notes);
  assert_holds (path, "~", NULL);
}

/* In a sandbox, the chooser gives a path in the document portal, where only that one name lasts. */
static void
test_backup_of_a_portal_file_stays_out_of_the_portal (void)
{
  g_autofree char *path = test_write_file ("run/doc/1a2b3c4d/copy", "notes", -1);
  g_autofree char *kept =
      g_build_filename (g_get_user_data_dir (), "twenty48", "replaced", "copy", NULL);
  g_autofree char *first_game = NULL;

  save (path, 1, 20);
  first_game = test_read_file (path);
  save (path, 2, 20);

  assert_holds (path, "~", NULL);
  assert_holds (kept, "~", "notes");
  assert_holds (kept, ".~1~", first_game);
}

int
main (int argc, char **argv)
{
  g_autofree char *runtime_folder = NULL;

  test_init (&argc, &argv);
  runtime_folder = g_build_filename (g_get_home_dir (), "run", NULL);
  g_setenv ("XDG_RUNTIME_DIR", runtime_folder, TRUE);

  test_add ("/file-writer/earlier-state-needs-no-backup", test_earlier_state_needs_no_backup);
  test_add ("/file-writer/everything-else-is-kept", test_everything_else_is_kept);
  test_add ("/file-writer/backup-of-a-portal-file-stays-out-of-the-portal",
            test_backup_of_a_portal_file_stays_out_of_the_portal);
  test_add ("/file-writer/full-disk-leaves-no-partial-backup",
            test_full_disk_leaves_no_partial_backup);

  return g_test_run ();
}
