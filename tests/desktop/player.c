#include "player.h"

#include "test-run.h"
#include "test-support.h"

#include <signal.h>
#include <sys/prctl.h>

#define DEADLINE (30 * G_TIME_SPAN_SECOND)
#define EASY_TARGET_WIDTH 200
#define POLL_INTERVAL (10 * G_TIME_SPAN_MILLISECOND)

void
player_keep_waiting (gint64 start, const char *reason)
{
  g_autoptr (GPtrArray) all = NULL;

  if (g_get_monotonic_time () - start < DEADLINE)
    {
      g_usleep (POLL_INTERVAL);
      return;
    }

  all = accessible_list ();
  for (guint i = 0; i < all->len; i++)
    {
      const Accessible *accessible = all->pdata[i];

      g_printerr ("role %u: %s\n", accessible->role, accessible->name);
    }

  g_error ("Gave up waiting at %s", reason);
}

void
player_init (int *argc, char ***argv)
{
  g_setenv ("GSETTINGS_BACKEND", "keyfile", TRUE);
  g_unsetenv ("GTK_A11Y");
  test_init (argc, argv);
}

/* A failed test must not leave its window to the next one. */
static void
end_with_parent (gpointer data)
{
  prctl (PR_SET_PDEATHSIG, SIGKILL);
}

GSubprocess *
player_spawn_command (const char *const *argv)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
  g_autoptr (GError) error = NULL;
  GSubprocess *process;

  g_subprocess_launcher_set_child_setup (launcher, end_with_parent, NULL, NULL);
  process = g_subprocess_launcher_spawnv (launcher, argv, &error);
  g_assert_no_error (error);

  return process;
}

static void
restore_sanitizer_options (gpointer options)
{
  g_setenv ("LSAN_OPTIONS", options, TRUE);
  g_free (options);
}

void
player_ignore_leaks (void)
{
  const char *options = g_getenv ("LSAN_OPTIONS");

  g_test_queue_destroy (restore_sanitizer_options, g_strdup (options != NULL ? options : ""));
  g_setenv ("LSAN_OPTIONS", "detect_leaks=0", TRUE);
}

GSubprocess *
player_spawn (const char *options)
{
  g_autofree char *command_line = g_strconcat ("twenty48 ", options, NULL);
  g_auto (GStrv) argv = test_command (command_line);

  return player_spawn_command ((const char *const *) argv);
}

GSubprocess *
player_launch (const char *options)
{
  GSubprocess *game = player_spawn (options);

  wait_until (player_is_in ("2048") && player_sees ("Row 1, column 1"));
  return game;
}

void
player_quit (GSubprocess *game)
{
  input_press ("Control_L+q");
  player_wait_for_exit (game);
}

void
player_wait_for_exit (GSubprocess *game)
{
  g_autoptr (GError) error = NULL;

  wait_until (g_subprocess_get_identifier (game) == NULL);

  g_subprocess_wait_check (game, NULL, &error);
  g_assert_no_error (error);
  g_object_unref (game);

  wait_until (!player_is_in ("2048"));
}

void
player_end_with_signal (GSubprocess *game, int signal_number)
{
  g_subprocess_send_signal (game, signal_number);
  g_assert_true (g_subprocess_wait (game, NULL, NULL));
  g_object_unref (game);

  wait_until (!player_is_in ("2048") && !player_sees ("Row 1, column 1"));
}

gboolean
player_sees (const char *prefix)
{
  g_autoptr (GPtrArray) all = accessible_list ();

  for (guint i = 0; i < all->len; i++)
    if (g_str_has_prefix (((const Accessible *) all->pdata[i])->name, prefix))
      return TRUE;

  return FALSE;
}

gboolean
player_is_in (const char *title)
{
  g_autofree char *window_title = input_get_active_title ();
  g_autoptr (GPtrArray) all = NULL;
  gboolean shows_page = FALSE;
  gboolean has_title = FALSE;

  if (!g_str_equal (window_title, "2048"))
    return g_str_equal (window_title, title);

  all = accessible_list ();
  for (guint i = 0; i < all->len; i++)
    {
      const Accessible *found = all->pdata[i];

      shows_page |= found->role == ROLE_BUTTON && g_str_equal (found->name, "Back");
      has_title |= (found->role == ROLE_PANEL || found->role == ROLE_GROUPING) &&
                   g_str_equal (found->name, title);
    }

  return shows_page ? has_title : g_str_equal (title, "2048");
}

void
player_press_and_hear (const char *keys, const char *start)
{
  accessible_listen ();
  input_press (keys);
  wait_until (accessible_has_heard (start));
}

char *
player_read_board (void)
{
  g_autoptr (GPtrArray) all = accessible_list ();
  GString *board = g_string_new (NULL);
  int row = 0;
  int column = 0;

  for (guint i = 0; i < all->len; i++)
    {
      const Accessible *cell = all->pdata[i];
      gboolean starts_row = strstr (cell->name, "column 1:") != NULL;
      g_autofree char *place = NULL;

      if (cell->role != ROLE_TABLE_CELL)
        continue;

      row += starts_row;
      column = starts_row ? 1 : column + 1;
      place = g_strdup_printf ("Row %d, column %d: ", row, column);

      if (board->len > 0)
        g_string_append_c (board, starts_row ? '/' : ' ');
      g_string_append (board,
                       g_str_has_prefix (cell->name, place) ? cell->name + strlen (place) : "?");
    }

  g_string_replace (board, "empty", ".", 0);
  return g_string_free (board, FALSE);
}

gboolean
player_sees_board (const char *position)
{
  g_autofree char *board = player_read_board ();

  return g_str_equal (board, position);
}

void
player_expect_console_board (const char *options, const char *commands)
{
  g_autofree char *command_line = g_strconcat ("twenty48-cli play ", options, NULL);
  g_autofree char *input = g_strdelimit (g_strdup (commands), " ", '\n');
  g_autoptr (TestRun) run = test_run (command_line, input);
  g_autofree char *board = test_run_get_last_board (run);

  g_test_message ("After \"%.60s\", expecting %s", commands, board);
  wait_until (player_sees_board (board));
}

static const Accessible *
find_control (GPtrArray **all, const char *name)
{
  g_clear_pointer (all, g_ptr_array_unref);
  *all = accessible_list ();

  for (guint i = (*all)->len; i > 0; i--)
    {
      const Accessible *control = (*all)->pdata[i - 1];

      if (g_str_equal (control->name, name) && control->role != ROLE_LABEL &&
          control->role != ROLE_DIALOG && accessible_get_extents (control).width > 0)
        return control;
    }

  return NULL;
}

static const Accessible *
wait_for_control (GPtrArray **all, const char *name)
{
  const Accessible *control;

  g_test_message ("Looking for \"%s\"", name);
  wait_until ((control = find_control (all, name)) != NULL);

  return control;
}

Extents
player_locate (const char *name)
{
  g_autoptr (GPtrArray) all = NULL;

  return accessible_get_extents (wait_for_control (&all, name));
}

void
player_click (const char *name)
{
  g_autoptr (GPtrArray) all = NULL;
  const Accessible *control = wait_for_control (&all, name);
  Extents extents = accessible_get_extents (control);

  /* A cell has no action to fall back on. */
  if (accessible_has_exact_extents () || extents.width > EASY_TARGET_WIDTH ||
      control->role == ROLE_TABLE_CELL)
    input_click (extents.x + extents.width / 2, extents.y + extents.height / 2);
  else
    accessible_activate (control);
}

void
player_activate (const char *name)
{
  g_autoptr (GPtrArray) all = NULL;

  accessible_activate (wait_for_control (&all, name));
}

void
player_click_plus (const char *name)
{
  g_autoptr (GPtrArray) all = NULL;
  const Accessible *control = wait_for_control (&all, name);
  Extents extents = accessible_get_extents (control);

  if (accessible_has_exact_extents ())
    input_click (extents.x + extents.width - extents.height / 2, extents.y + extents.height / 2);
  else
    accessible_set_value (control, accessible_get_value (control) + 1);
}

double
player_read_value (const char *name)
{
  g_autoptr (GPtrArray) all = NULL;

  return accessible_get_value (wait_for_control (&all, name));
}
