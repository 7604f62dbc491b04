#include "game-change.h"

struct _GameChange
{
  GameCause cause;
  guint64 points;
  GArray *tiles;
};

G_DEFINE_BOXED_TYPE (GameChange, game_change, game_change_ref, game_change_unref)

GameChange *
game_change_new (GameCause cause, guint64 points, GArray *tiles)
{
  GameChange *self = g_atomic_rc_box_new (GameChange);

  *self = (GameChange){ .cause = cause, .points = points, .tiles = g_array_copy (tiles) };
  return self;
}

GameChange *
game_change_ref (GameChange *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
game_change_clear (gpointer data)
{
  GameChange *self = data;

  g_array_unref (self->tiles);
}

void
game_change_unref (GameChange *self)
{
  g_atomic_rc_box_release_full (self, game_change_clear);
}

GameCause
game_change_get_cause (const GameChange *self)
{
  return self->cause;
}

guint64
game_change_get_points (const GameChange *self)
{
  return self->points;
}

const GameTileChange *
game_change_get_tiles (const GameChange *self, guint *n_tiles)
{
  *n_tiles = self->tiles->len;
  return (const GameTileChange *) self->tiles->data;
}
