#include "game-keys.h"

#define CHORD_MODIFIERS (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK | GDK_META_MASK)

/* One key for each direction, in the order left, right, up, down. */
typedef guint KeySet[GAME_N_DIRECTIONS];

/* Key codes name places on the keyboard, the same on X11 and Wayland and in every layout. */
static const KeySet wasd_codes = { 38, 40, 25, 39 };
static const KeySet digit_row_codes = { 10, 11, 12, 13 };
static const KeySet hjkl_codes = { 43, 46, 45, 44 };

static const KeySet hjkl_keyvals = { GDK_KEY_h, GDK_KEY_l, GDK_KEY_k, GDK_KEY_j };
static const KeySet keyval_sets[] = {
  { GDK_KEY_Left, GDK_KEY_Right, GDK_KEY_Up, GDK_KEY_Down },
  { GDK_KEY_KP_4, GDK_KEY_KP_6, GDK_KEY_KP_8, GDK_KEY_KP_2 },
  { GDK_KEY_KP_Left, GDK_KEY_KP_Right, GDK_KEY_KP_Up, GDK_KEY_KP_Down },
};

static gboolean
find_in (const KeySet set, guint key, GameDirection *direction)
{
  for (GameDirection candidate = 0; candidate < GAME_N_DIRECTIONS; candidate++)
    if (set[candidate] == key)
      {
        *direction = candidate;
        return TRUE;
      }

  return FALSE;
}

static gboolean
is_non_latin_letter (gunichar character)
{
  return g_unichar_isalpha (character) &&
         g_unichar_get_script (character) != G_UNICODE_SCRIPT_LATIN;
}

static gboolean
find_direction (guint keyval, guint keycode, GameDirection *direction)
{
  /* An arrow comes first, since layouts such as Neo put arrows on the letter keys. */
  for (gsize i = 0; i < G_N_ELEMENTS (keyval_sets); i++)
    if (find_in (keyval_sets[i], keyval, direction))
      return TRUE;

  /* They put Home, Backspace and the like there too. All of those lie in this range. */
  if (keyval >= GDK_KEY_BackSpace && keyval <= GDK_KEY_Delete)
    return FALSE;

  if (find_in (wasd_codes, keycode, direction) || find_in (digit_row_codes, keycode, direction) ||
      find_in (hjkl_keyvals, gdk_keyval_to_lower (keyval), direction))
    return TRUE;

  /* On a layout without Latin letters, H J K L are matched by their place on the keyboard. */
  return is_non_latin_letter (gdk_keyval_to_unicode (keyval)) &&
         find_in (hjkl_codes, keycode, direction);
}

GameKeyKind
game_keys_classify (guint keyval, guint keycode, GdkModifierType state, GameDirection *direction)
{
  gunichar character = gdk_keyval_to_unicode (keyval);

  if ((state & CHORD_MODIFIERS) != 0)
    return GAME_KEY_OTHER;

  if (find_direction (keyval, keycode, direction))
    return GAME_KEY_SLIDE;

  return g_unichar_isgraph (character) ? GAME_KEY_INVALID : GAME_KEY_OTHER;
}

static guint
translate (GdkDisplay *display, guint keycode, GdkModifierType state)
{
  guint keyval = GDK_KEY_VoidSymbol;

  gdk_display_translate_key (display, keycode, state, 0, &keyval, NULL, NULL, NULL);
  return keyval;
}

guint
game_keys_get_keyval (GdkDisplay *display, GameKeySet set, GameDirection direction)
{
  const guint *codes = set == GAME_KEY_SET_WASD   ? wasd_codes
                       : set == GAME_KEY_SET_HJKL ? hjkl_codes
                                                  : digit_row_codes;
  guint plain = translate (display, codes[direction], 0);
  guint shifted = translate (display, codes[direction], GDK_SHIFT_MASK);

  if (set == GAME_KEY_SET_HJKL && !is_non_latin_letter (gdk_keyval_to_unicode (plain)))
    return hjkl_keyvals[direction];

  /* A French keyboard needs Shift for its digits, but people know those keys by the digits. */
  return g_unichar_isdigit (gdk_keyval_to_unicode (shifted)) ? shifted : plain;
}

char *
game_keys_name_letters (GdkDisplay *display)
{
  static const GameDirection order[] = { GAME_DIRECTION_UP, GAME_DIRECTION_LEFT,
                                         GAME_DIRECTION_DOWN, GAME_DIRECTION_RIGHT };
  GString *names = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    {
      gunichar letter =
          gdk_keyval_to_unicode (game_keys_get_keyval (display, GAME_KEY_SET_WASD, order[i]));

      g_string_append (names, i > 0 ? " " : "");
      g_string_append_unichar (names, letter != 0 ? g_unichar_toupper (letter) : '?');
    }

  return g_string_free (names, FALSE);
}
