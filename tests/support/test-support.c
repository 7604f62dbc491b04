#include "test-support.h"

void
test_init (int *argc, char ***argv)
{
  g_setenv ("LC_ALL", "C", TRUE);
  g_test_init (argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
}

GamePosition
test_position (const char *text)
{
  g_autoptr (GError) error = NULL;
  GamePosition position;

  game_notation_parse (text, &position, &error);
  g_assert_no_error (error);

  return position;
}

GameSetup
test_setup (const char *position, GameRules rules)
{
  return (GameSetup){ .position = test_position (position), .rules = rules, .seed = 1 };
}

GameSetup
test_fresh_setup (int rows, int columns, GameRules rules, guint64 seed)
{
  return (GameSetup){ .position.size = { rows, columns }, .rules = rules, .seed = seed };
}

GameSize
test_random_size (GRand *random)
{
  int limit = g_rand_boolean (random) ? 5 : GAME_MAX_SIDE;
  int rows = g_rand_int_range (random, GAME_MIN_SIDE, limit + 1);

  return (GameSize){ rows, g_rand_int_range (random, GAME_MIN_SIDE, limit + 1) };
}

GamePosition
test_random_position (GRand *random)
{
  GamePosition position = { .size = test_random_size (random) };
  double density = g_rand_double_range (random, 0.1, 1.4);
  int n_values = g_rand_int_range (random, 1, 14);

  for (guint i = 0; i < game_size_count_cells (position.size); i++)
    if (g_rand_double (random) < density)
      position.exponents[i] = g_rand_int_range (random, 1, n_values + 1);

  if (game_position_is_empty (&position))
    position.exponents[0] = 1;

  return position;
}
