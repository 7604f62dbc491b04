#pragma once

#include <glib.h>

/* In the order of the digit keys: 1 is left and 4 is down. */
typedef enum
{
  GAME_DIRECTION_LEFT,
  GAME_DIRECTION_RIGHT,
  GAME_DIRECTION_UP,
  GAME_DIRECTION_DOWN,
} GameDirection;

#define GAME_N_DIRECTIONS 4

/* For an int that holds a direction or nothing. */
#define GAME_NO_DIRECTION (-1)

/* Names are for commands and actions, so they are never translated. */
const char *game_direction_get_name (GameDirection direction);
gboolean game_direction_from_name (const char *name, GameDirection *direction);
