#include "game-keys.h"
#include "test-support.h"

typedef struct
{
  guint keyval;
  guint keycode;
} Key;

static void
test_every_set_of_keys_slides (void)
{
  static const Key sets[][GAME_N_DIRECTIONS] = {
    { { GDK_KEY_Left, 113 }, { GDK_KEY_Right, 114 }, { GDK_KEY_Up, 111 }, { GDK_KEY_Down, 116 } },
    { { 'a', 38 }, { 'd', 40 }, { 'w', 25 }, { 's', 39 } },
    { { 'A', 38 }, { 'D', 40 }, { 'W', 25 }, { 'S', 39 } },
    { { 'h', 43 }, { 'l', 46 }, { 'k', 45 }, { 'j', 44 } },
    { { 'H', 43 }, { 'L', 46 }, { 'K', 45 }, { 'J', 44 } },
    { { '1', 10 }, { '2', 11 }, { '3', 12 }, { '4', 13 } },
    { { GDK_KEY_KP_4, 83 }, { GDK_KEY_KP_6, 85 }, { GDK_KEY_KP_8, 80 }, { GDK_KEY_KP_2, 88 } },
    { { GDK_KEY_KP_Left, 83 },
      { GDK_KEY_KP_Right, 85 },
      { GDK_KEY_KP_Up, 80 },
      { GDK_KEY_KP_Down, 88 } },
    /* French */
    { { 'q', 38 }, { 'd', 40 }, { 'z', 25 }, { 's', 39 } },
    { { '&', 10 }, { GDK_KEY_eacute, 11 }, { '"', 12 }, { '\'', 13 } },
    /* Russian */
    { { GDK_KEY_Cyrillic_ef, 38 },
      { GDK_KEY_Cyrillic_ve, 40 },
      { GDK_KEY_Cyrillic_tse, 25 },
      { GDK_KEY_Cyrillic_yeru, 39 } },
    { { GDK_KEY_Cyrillic_er, 43 },
      { GDK_KEY_Cyrillic_de, 46 },
      { GDK_KEY_Cyrillic_el, 45 },
      { GDK_KEY_Cyrillic_o, 44 } },
    /* Dvorak's H J K L, and Workman, whose H lies where D does */
    { { 'h', 44 }, { 'l', 33 }, { 'k', 55 }, { 'j', 54 } },
    { { 'a', 38 }, { 'h', 40 }, { 'd', 25 }, { 's', 39 } },
    /* Neo has arrows on the keys S F E D, while its fourth-level key is held */
    { { GDK_KEY_Left, 39 }, { GDK_KEY_Right, 41 }, { GDK_KEY_Up, 26 }, { GDK_KEY_Down, 40 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sets); i++)
    for (GameDirection expected = 0; expected < GAME_N_DIRECTIONS; expected++)
      {
        Key key = sets[i][expected];
        GameDirection direction;

        g_assert_cmpint (game_keys_classify (key.keyval, key.keycode, GDK_LOCK_MASK, &direction),
                         ==, GAME_KEY_SLIDE);
        g_assert_cmpint (direction, ==, expected);
        g_assert_cmpint (game_keys_classify (key.keyval, key.keycode, GDK_CONTROL_MASK, &direction),
                         ==, GAME_KEY_OTHER);
        g_assert_cmpint (game_keys_classify (key.keyval, key.keycode, GDK_ALT_MASK, &direction), ==,
                         GAME_KEY_OTHER);
      }
}

static void
test_other_letters_digits_and_signs_are_invalid (void)
{
  static const Key keys[] = {
    { 'x', 53 }, { '5', 14 }, { '?', 61 }, { GDK_KEY_KP_1, 87 }, { GDK_KEY_Cyrillic_ya, 52 },
    { 'w', 52 }, { 'd', 43 },
  };
  GameDirection direction;

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    g_assert_cmpint (game_keys_classify (keys[i].keyval, keys[i].keycode, 0, &direction), ==,
                     GAME_KEY_INVALID);
}

static void
test_keys_without_a_sign_are_left_to_gtk (void)
{
  static const Key keys[] = {
    { GDK_KEY_Tab, 23 },   { GDK_KEY_Return, 36 },    { GDK_KEY_space, 65 },
    { GDK_KEY_Escape, 9 }, { GDK_KEY_F10, 76 },       { GDK_KEY_Shift_L, 50 },
    { GDK_KEY_Home, 38 },  { GDK_KEY_BackSpace, 25 }, /* on Neo's fourth level */
  };
  GameDirection direction;

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    g_assert_cmpint (game_keys_classify (keys[i].keyval, keys[i].keycode, 0, &direction), ==,
                     GAME_KEY_OTHER);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/keys/every-set-of-keys-slides", test_every_set_of_keys_slides);
  test_add ("/keys/other-letters-digits-and-signs-are-invalid",
            test_other_letters_digits_and_signs_are_invalid);
  test_add ("/keys/keys-without-a-sign-are-left-to-gtk", test_keys_without_a_sign_are_left_to_gtk);

  return g_test_run ();
}
