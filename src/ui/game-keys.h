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
