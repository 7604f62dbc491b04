#pragma once

#include "game-notation.h"
#include "game-state.h"

#include <string.h>

/* Starts GLib's framework with warnings fatal, in the C locale and with private XDG folders. */
void test_init (int *argc, char ***argv);

GamePosition test_position (const char *text);
GameSetup test_setup (const char *position, GameRules rules);
GameSetup test_fresh_setup (int rows, int columns, GameRules rules, guint64 seed);

GameSize test_random_size (GRand *random);

/* Any size and any density, with few enough values for merges to be common. */
GamePosition test_random_position (GRand *random);

#define assert_position(position, expected)                                                        \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *actual_position = game_notation_format_line (position);                       \
    g_assert_cmpstr (actual_position, ==, expected);                                               \
  }                                                                                                \
  G_STMT_END

#define assert_contains(text, part)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (strstr (text, part) == NULL)                                                               \
      g_error ("%s: \"%s\" is not in \"%s\"", G_STRLOC, part, text);                               \
  }                                                                                                \
  G_STMT_END
