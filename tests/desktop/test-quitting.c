#include "game-file.h"
#include "player.h"
#include "test-run.h"

#include <glib/gstdio.h>

#define ROOMY "--size 6 --seed 5"
#define QUESTION "Unsaved Moves"

/* Returns the path of a file that stands where the store's folder should be. */
static char *
block_saving (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "twenty48", NULL);

  return test_write_file (folder, "", 0);
}

static GSubprocess *
launch_and_play_four_moves (void)
{
  GSubprocess *game = player_launch (ROOMY);

  input_press ("Up Left Down Right");
  player_expect_console_board (ROOMY, "3 1 4 2");

  return game;
}

static void
press_and_be_asked (GSubprocess *game, const char *keys)
{
  input_press (keys);
  wait_until (player_is_in (QUESTION) || g_subprocess_get_identifier (game) == NULL);
  g_assert_nonnull (g_subprocess_get_identifier (game));
  wait_until (player_sees ("The game is not being saved"));
}

/* In the question, Return presses Save a Copy. */
static void
save_copy_as (const char *keys, const char *path)
{
  input_press (keys);
  wait_until (player_is_in ("Save a Copy"));
  input_press ("Control_L+a");
  input_type (path);
  input_press ("Return");
  wait_until (!player_is_in ("Save a Copy"));
}

static guint
count_moves (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (GameHistory) history = game_file_read (file, GAME_RULES_CLASSIC, NULL, &error);

  g_assert_no_error (error);
  return game_history_get_length (history);
}

static void
test_every_way_out_asks_first (void)
{
  static const char *const ways_out[] = { "Control_L+q", "Control_L+w", "Alt_L+F4" };
  g_autofree char *obstacle = block_saving ();
  GSubprocess *game = launch_and_play_four_moves ();

  for (gsize i = 0; i < G_N_ELEMENTS (ways_out); i++)
    {
      press_and_be_asked (game, ways_out[i]);
      player_click ("Cancel");
      wait_until (player_is_in ("2048"));
    }

  input_press ("Control_L+comma");
  wait_until (player_is_in ("Preferences"));
  press_and_be_asked (game, "Control_L+q");
  wait_until (!player_sees ("Grid size"));

  player_click ("Quit Anyway");
  player_wait_for_exit (game);
  g_assert_true (g_file_test (obstacle, G_FILE_TEST_IS_REGULAR));
}

static void
test_each_unsaved_game_gets_a_copy (void)
{
  g_autofree char *obstacle = block_saving ();
  g_autofree char *first = g_build_filename (g_get_home_dir (), "first", NULL);
  g_autofree char *second = g_build_filename (g_get_home_dir (), "second", NULL);
  GSubprocess *game;

  player_ignore_leaks ();
  game = launch_and_play_four_moves ();
  test_run_free (test_run ("twenty48 --size 5 --seed 1", ""));
  wait_until (player_sees ("Moves: 0"));
  input_press ("Up Left");
  player_expect_console_board ("--size 5 --seed 1", "3 1");

  /* The game on the board has no move, and so nothing to lose. */
  input_press ("Control_L+n");
  wait_until (player_sees ("Moves: 0"));
  press_and_be_asked (game, "Control_L+q");
  wait_until (player_sees ("6 × 6 · 8 points · 4 moves") && player_sees ("5 × 5 · "));

  /* A copy that fails leads back to the question. */
  save_copy_as ("Return", "/proc/copy");
  wait_until (player_is_in (QUESTION) && player_sees ("\"copy\""));

  save_copy_as ("Return", first);
  wait_until (player_is_in (QUESTION) && !player_sees ("6 × 6 · 8 points"));
  save_copy_as ("Return", second);
  player_wait_for_exit (game);

  g_assert_cmpuint (count_moves (first), ==, 4);
  g_assert_cmpuint (count_moves (second), ==, 2);
  g_assert_true (g_file_test (obstacle, G_FILE_TEST_IS_REGULAR));
}

static void
test_copy_counts_until_the_next_move (void)
{
  g_autofree char *obstacle = block_saving ();
  g_autofree char *path = g_build_filename (g_get_home_dir (), "copy", NULL);
  GSubprocess *game;

  player_ignore_leaks ();
  game = launch_and_play_four_moves ();
  save_copy_as ("Control_L+s", path);
  wait_until (player_is_in ("2048") && player_sees ("The copy is saved"));
  input_press ("Up");
  press_and_be_asked (game, "Control_L+q");

  /* The question goes when saving works again. */
  g_assert_cmpint (g_unlink (obstacle), ==, 0);
  wait_until (player_is_in ("2048"));
  player_quit (game);

  game = player_launch ("");
  player_expect_console_board (ROOMY, "3 1 4 2 3");
  player_quit (game);
}

static int is_logout_held; /* atomic */

/* Plays the part of the desktop's portal, on the thread of the test's private bus. */
static GDBusMessage *
answer_for_the_desktop (GDBusConnection *bus, GDBusMessage *call, gboolean incoming, gpointer data)
{
  const char *method = incoming ? g_dbus_message_get_member (call) : NULL;
  g_autoptr (GDBusMessage) reply = NULL;
  GVariant *answer = NULL;

  if (g_strcmp0 (method, "Inhibit") == 0)
    {
      answer = g_variant_new ("(o)", "/request");
      g_atomic_int_set (&is_logout_held, TRUE);
    }
  else if (g_strcmp0 (method, "CreateMonitor") == 0)
    {
      answer = g_variant_new ("(o)", "/monitor");
    }
  else if (g_strcmp0 (method, "Close") == 0)
    {
      g_atomic_int_set (&is_logout_held, FALSE);
    }
  else if (g_strcmp0 (method, "Get") == 0 &&
           g_strcmp0 (g_dbus_message_get_arg0 (call), "org.freedesktop.portal.Inhibit") == 0)
    {
      answer = g_variant_new_parsed ("(<uint32 3>,)"); /* its version */
    }
  else
    {
      return call;
    }

  reply = g_dbus_message_new_method_reply (call);
  g_dbus_message_set_body (reply, answer);
  g_dbus_connection_send_message (bus, reply, G_DBUS_SEND_MESSAGE_FLAGS_NONE, NULL, NULL);
  g_object_unref (call);

  return NULL;
}

static void
test_logout_is_held_while_saving_fails (void)
{
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  g_autofree char *obstacle = block_saving ();
  GSubprocess *game;

  g_dbus_connection_add_filter (bus, answer_for_the_desktop, NULL, NULL);
  g_variant_unref (g_dbus_connection_call_sync (
      bus, "org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus", "RequestName",
      g_variant_new ("(su)", "org.freedesktop.portal.Desktop", 0), NULL, 0, -1, NULL, NULL));

  /* Current GTK would otherwise take only a portal that the bus can start by itself. */
  g_setenv ("GDK_DEBUG", "gl-disable,portals", TRUE);
  game = launch_and_play_four_moves ();
  wait_until (g_atomic_int_get (&is_logout_held));
  g_assert_cmpint (g_unlink (obstacle), ==, 0);
  wait_until (!g_atomic_int_get (&is_logout_held));
  player_quit (game);
}

int
main (int argc, char **argv)
{
  player_init (&argc, &argv);

  test_add ("/quitting/every-way-out-asks-first", test_every_way_out_asks_first);
  test_add ("/quitting/each-unsaved-game-gets-a-copy", test_each_unsaved_game_gets_a_copy);
  test_add ("/quitting/copy-counts-until-the-next-move", test_copy_counts_until_the_next_move);
  test_add ("/quitting/logout-is-held-while-saving-fails", test_logout_is_held_while_saving_fails);

  return g_test_run ();
}
