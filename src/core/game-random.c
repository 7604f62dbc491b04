#include "game-random.h"

guint64
game_random_next (GameRandom *self)
{
  guint64 bits = self->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);

  return bits ^ (bits >> 31);
}

GameRandom
game_random_for_turn (guint64 seed, guint64 turn)
{
  /* The seed and the turn are each scrambled, so that neighbouring values give unrelated
   * streams. */
  GameRandom of_game = { seed };
  GameRandom of_turn = { game_random_next (&of_game) + turn };

  return (GameRandom){ game_random_next (&of_turn) };
}

guint
game_random_below (GameRandom *self, guint limit)
{
  g_return_val_if_fail (limit > 0, 0);

  /* With limits as small as a board, the remainder's bias is below one part in 2^56. */
  return (guint) (game_random_next (self) % limit);
}

guint64
game_random_new_seed (void)
{
  guint64 high = g_random_int ();

  return high << 32 | g_random_int ();
}
