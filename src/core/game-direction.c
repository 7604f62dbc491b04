#include "game-direction.h"

static const char *const names[GAME_N_DIRECTIONS] = { "left", "right", "up", "down" };

const char *
game_direction_get_name (GameDirection direction)
{
  return names[direction];
}

gboolean
game_direction_from_name (const char *name, GameDirection *direction)
{
  for (GameDirection candidate = 0; candidate < GAME_N_DIRECTIONS; candidate++)
    if (g_ascii_strcasecmp (name, names[candidate]) == 0)
      {
        *direction = candidate;
        return TRUE;
      }

  return FALSE;
}
