#include "game-direction.h"

#include <glib/gi18n.h>

static const struct
{
  const char *name;
  const char *blocked;
} directions[GAME_N_DIRECTIONS] = {
  [GAME_DIRECTION_LEFT] = { "left", N_ ("Nothing moves left.") },
  [GAME_DIRECTION_RIGHT] = { "right", N_ ("Nothing moves right.") },
  [GAME_DIRECTION_UP] = { "up", N_ ("Nothing moves up.") },
  [GAME_DIRECTION_DOWN] = { "down", N_ ("Nothing moves down.") },
};

const char *
game_direction_get_name (GameDirection direction)
{
  return directions[direction].name;
}

gboolean
game_direction_from_name (const char *name, GameDirection *direction)
{
  for (GameDirection candidate = 0; candidate < GAME_N_DIRECTIONS; candidate++)
    if (g_ascii_strcasecmp (name, directions[candidate].name) == 0)
      {
        *direction = candidate;
        return TRUE;
      }

  return FALSE;
}

const char *
game_direction_describe_blocked (GameDirection direction)
{
  return _ (directions[direction].blocked);
}
