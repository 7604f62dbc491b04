/* Runs the real window under Weston, which in turn runs in a window on the test's X screen. So keys
 * and pixels still go through X, while the game speaks nothing but Wayland. */

#include "player.h"
#include "test-run.h"

#include <signal.h>

#define ROOMY "--size 6 --seed 5"

/* The light style's colours of the window and of a menu. */
#define PAPER 0xfaf6ef
#define MENU 0xffffff

/* Far more than stray pixels of these colours cover. */
#define MANY_PIXELS 10000

static gboolean
shows (guint32 color)
{
  return input_find_color (color, NULL) > MANY_PIXELS;
}

static Extents
find_window (void)
{
  Extents window;

  input_find_color (PAPER, &window);
  return window;
}

/* Weston gives a window the keyboard as it shows it. */
static GSubprocess *
launch (const char *options)
{
  GSubprocess *game;

  wait_until (!shows (PAPER));
  game = player_spawn (options);
  wait_until (shows (PAPER) && player_sees ("Row 1, column 1"));

  return game;
}

static void
test_keys_play_and_a_restart_resumes (void)
{
  GSubprocess *game = launch (ROOMY);

  input_press ("Up a 4 l Left Control_L+z");
  player_expect_console_board (ROOMY, "3 1 4 2 1 undo");
  player_quit (game);

  game = launch ("");
  player_expect_console_board (ROOMY, "3 1 4 2 1 undo");
  player_quit (game);
}

/* Weston refuses a menu if the key comes up while the game is building it. */
static void
test_menu_shows_after_a_quick_key (void)
{
  player_ignore_leaks ();

  for (guint duration_ms = 2; duration_ms <= 16; duration_ms *= 2)
    {
      GSubprocess *game = launch (ROOMY);

      input_tap ("F10", duration_ms);
      wait_until (shows (MENU));
      input_press ("Escape");
      wait_until (!shows (MENU));

      input_press ("Up");
      player_expect_console_board (ROOMY, "3");
      player_quit (game);
    }
}

static void
test_clipboard_is_shared (void)
{
  const char *copy[] = { "wl-copy", "2 . 4/. 8 .", NULL };
  g_autofree char *pasted = NULL;
  GSubprocess *game;

  g_assert_true (
      g_spawn_sync (NULL, (char **) copy, NULL,
                    G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL,
                    NULL, NULL, NULL, NULL, NULL, NULL));
  game = launch ("");
  input_press ("Control_L+v");
  wait_until (player_sees_board ("2 . 4/. 8 ."));

  input_press ("Down Control_L+Shift_L+c");
  wait_until (player_sees ("The result is copied"));
  g_assert_true (g_spawn_command_line_sync ("wl-paste", &pasted, NULL, NULL, NULL));
  assert_contains (pasted, "1 move");

  /* wl-paste has taken the keyboard away. */
  player_end_with_signal (game, SIGTERM);
}

static gboolean
has_size (int width, int height)
{
  Extents window = find_window ();

  return window.width == width && window.height == height;
}

/* Weston follows the pointer only once the game has asked it to, so this pulls until it does. */
static gboolean
pull_corner (Extents window, int step)
{
  input_move (window.x + window.width - 60 - step % 2, window.y + window.height - 100);
  return find_window ().width < window.width;
}

static void
test_size_is_remembered (void)
{
  GSubprocess *game = launch ("");
  Extents window;
  int step = 0;

  wait_until (has_size (480, 710));
  window = find_window ();

  /* Weston learns where the pointer is only when that enters its window. */
  input_move (0, 0);
  input_move (window.x + window.width + 2, window.y + window.height + 2);
  input_set_button (TRUE);
  wait_until (pull_corner (window, step++));
  input_set_button (FALSE);

  /* Neither the full screen nor the shadow may get into the size that is kept. */
  input_press ("F11");
  wait_until (find_window ().width > window.width);
  input_press ("F11");
  wait_until (find_window ().width < window.width);
  window = find_window ();
  input_press ("F11");
  wait_until (find_window ().width > window.width);
  player_quit (game);

  for (int i = 0; i < 2; i++)
    {
      game = launch ("");
      wait_until (has_size (window.width, window.height));
      player_quit (game);
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (GSubprocess) weston = NULL;
  g_autofree char *socket = NULL;
  g_autofree char *config = NULL;
  int status;

  player_init (&argc, &argv);
  socket = g_build_filename (g_get_user_runtime_dir (), "weston", NULL);
  config = g_test_build_filename (G_TEST_DIST, "desktop", "weston.ini", NULL);
  weston = player_spawn_command ((const char *[]){ "weston", "--backend=x11-backend.so",
                                                   "--use-pixman", "--width=1200", "--height=900",
                                                   "--socket=weston", "--config", config, NULL });
  wait_until (g_file_test (socket, G_FILE_TEST_EXISTS));
  g_setenv ("WAYLAND_DISPLAY", socket, TRUE);
  g_setenv ("GDK_BACKEND", "wayland", TRUE);

  test_add ("/wayland/keys-play-and-a-restart-resumes", test_keys_play_and_a_restart_resumes);
  test_add ("/wayland/menu-shows-after-a-quick-key", test_menu_shows_after_a_quick_key);
  test_add ("/wayland/clipboard-is-shared", test_clipboard_is_shared);
  test_add ("/wayland/size-is-remembered", test_size_is_remembered);

  status = g_test_run ();
  g_subprocess_force_exit (weston);

  return status;
}
