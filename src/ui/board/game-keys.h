#pragma once

#include "game-direction.h"

#include <gdk/gdk.h>

typedef enum
{
  GAME_KEY_SLIDE,
  GAME_KEY_INVALID, /* a letter, digit or sign that means nothing here */
  GAME_KEY_OTHER,   /* a chord, or a key such as Tab: for GTK to handle */
} GameKeyKind;

/* Sets `direction` only for GAME_KEY_SLIDE. */
GameKeyKind
game_keys_classify (guint keyval, guint keycode, GdkModifierType state, GameDirection *direction);

typedef enum
{
  GAME_KEY_SET_WASD,
  GAME_KEY_SET_HJKL,
  GAME_KEY_SET_DIGITS,
} GameKeySet;

/* Returns what is printed on the key of that set and direction, in the keyboard's first layout. */
guint game_keys_get_keyval (GdkDisplay *display, GameKeySet set, GameDirection direction);

/* Returns "W A S D", or what those keys are called in the layout, such as "Z Q S D" in French. */
char *game_keys_name_letters (GdkDisplay *display);
