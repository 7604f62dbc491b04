#include "player.h"

#define START "8 8 ./. . ./. . 32"

static void
test_moves_are_spoken (void)
{
  GSubprocess *game = player_launch ("--position '" START "'");

  player_press_and_hear ("Left", "Made 16. New ");
  player_press_and_hear ("Control_L+z", "Undone. 0 points, 0 moves.");
  player_press_and_hear ("x", "Invalid move. Use the arrows or W A S D");
  player_press_and_hear ("Control_L+h", "Hint: ");
  player_press_and_hear ("Control_L+n",
                         "Your last game is in Past Games. 0 points, 0 moves. Row 1: ");
  player_quit (game);

  game = player_launch ("--position '. 8/16 32'");
  player_press_and_hear ("Down", "Nothing moves down.");
  player_press_and_hear ("Down", "Nothing moves down.");
  input_press ("Left Control_L+e");
  wait_until (accessible_has_heard ("No single move lost this game"));
  player_press_and_hear ("Alt_L+b", "Row 1: ");
  player_quit (game);
}

static void
test_exploring_moves_no_tile (void)
{
  GSubprocess *game = player_launch ("--position '" START "'");

  player_press_and_hear ("Control_L+Left", "Row 1, column 1: 8");
  player_press_and_hear ("Control_L+Down", "Row 2, column 1: empty");
  player_press_and_hear ("Control_L+Down Control_L+Right Control_L+Right", "Row 3, column 3: 32");
  player_press_and_hear ("Alt_L+r", "Row 3: empty, empty, 32.");
  player_press_and_hear ("Alt_L+c", "Column 3: empty, empty, 32.");
  player_press_and_hear ("Alt_L+b", "Row 1: 8, 8, empty. Row 2: 3 empty. Row 3: empty, empty, 32.");
  player_press_and_hear ("Alt_L+s", "0 points, 0 moves.");

  g_assert_true (player_sees_board (START));
  player_quit (game);
}

static void
assert_controls_have_names (guint least)
{
  g_autoptr (GPtrArray) all = accessible_list ();
  guint n_controls = 0;

  for (guint i = 0; i < all->len; i++)
    {
      const Accessible *control = all->pdata[i];

      if (!accessible_is_control (control))
        continue;

      /* GTK 4.8 falls back on the name of the type. */
      n_controls++;
      if (*control->name == '\0' || g_str_has_prefix (control->name, "Gtk"))
        g_error ("A control of role %u has the name \"%s\"", control->role, control->name);
    }

  g_assert_cmpuint (n_controls, >=, least);
}

static void
test_every_control_has_a_name (void)
{
  static const char *const dialogs[][3] = {
    { "Control_L+comma", "Preferences", "Grid size" },
    { "Control_L+g", "Past Games", "Resume" },
    { "Control_L+r", "Review", "Play from Here" },
    { "Control_L+e", "Review", "Risk of losing" },
    { "Control_L+t", "Practice", "Nothing to practise yet" },
    { "Control_L+u", "Set Up a Position", "Double the Tile" },
  };
  /* On a smaller board, the review would wait for an exact solve. */
  GSubprocess *game = player_launch ("--position '8 8 . ./. . . ./. . . 32' --seed 1");

  /* The review has a chart from two moves on, and some new tiles would block the second. */
  input_press ("Left Down");
  wait_until (player_sees ("Moves: 2"));

  for (gsize i = 0; i < G_N_ELEMENTS (dialogs); i++)
    {
      input_press (dialogs[i][0]);
      wait_until (player_is_in (dialogs[i][1]) && player_sees (dialogs[i][2]));

      /* An empty page has Back, the window's three buttons, and one that leads on. */
      assert_controls_have_names (g_str_equal (dialogs[i][1], "Practice") ? 5 : 8);
      input_press ("Escape");
      wait_until (player_is_in ("2048"));
    }

  player_quit (game);
}

static void
test_keys_are_named_as_the_keyboard_has_them (void)
{
  static const char *const layouts[][3] = {
    { "fr", "Invalid move. Use the arrows or Z Q S D", "Z" },
    { "ru", "Invalid move. Use the arrows or Ц Ф Ы В", "Ц" },
  };
  const guint code_of_x = 53;

  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      GSubprocess *game;

      input_set_layout (layouts[i][0]);
      game = player_launch ("");
      input_press_code (code_of_x);
      wait_until (player_sees (layouts[i][1]));

      g_spawn_command_line_sync ("gapplication action org.twenty48.Twenty48 shortcuts", NULL, NULL,
                                 NULL, NULL);
      wait_until (player_is_in ("Keyboard Shortcuts") && player_sees (layouts[i][2]));

      input_set_layout ("us");
      player_quit (game);
    }
}

int
main (int argc, char **argv)
{
  player_init (&argc, &argv);

  test_add ("/access/moves-are-spoken", test_moves_are_spoken);
  test_add ("/access/exploring-moves-no-tile", test_exploring_moves_no_tile);
  test_add ("/access/every-control-has-a-name", test_every_control_has_a_name);
  test_add ("/access/keys-are-named-as-the-keyboard-has-them",
            test_keys_are_named_as_the_keyboard_has_them);

  return g_test_run ();
}
