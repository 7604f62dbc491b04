#include "game-change.h"
#include "game-slide.h"
#include "test-support.h"

#define N_POSITIONS 20000

static GamePosition
reverse (const GamePosition *position)
{
  GamePosition reversed = *position;

  for (guint i = 0; i < game_size_count_cells (position->size); i++)
    {
      GameCell cell = game_size_get_cell (position->size, i);

      cell.column = position->size.columns - 1 - cell.column;
      game_position_set (&reversed, cell, position->exponents[i]);
    }

  return reversed;
}

static GamePosition
transpose (const GamePosition *position)
{
  GamePosition transposed = { .size = { position->size.columns, position->size.rows } };

  for (guint i = 0; i < game_size_count_cells (position->size); i++)
    {
      GameCell cell = game_size_get_cell (position->size, i);

      game_position_set (&transposed, (GameCell){ cell.column, cell.row }, position->exponents[i]);
    }

  return transposed;
}

/* Turns a position so that what was its left edge lies in this direction. */
static GamePosition
turn_from_left (GamePosition position, GameDirection direction)
{
  if (direction == GAME_DIRECTION_RIGHT || direction == GAME_DIRECTION_DOWN)
    position = reverse (&position);
  if (direction == GAME_DIRECTION_UP || direction == GAME_DIRECTION_DOWN)
    position = transpose (&position);

  return position;
}

static void
compress (GameExponent *row, guint length)
{
  guint n_tiles = 0;

  for (guint i = 0; i < length; i++)
    if (row[i] != 0)
      row[n_tiles++] = row[i];

  while (n_tiles < length)
    row[n_tiles++] = 0;
}

/* A slide in its plainest form: compress, merge, compress. It shares no code with the game's. */
static guint64
slide_left_by_compressing (GamePosition *position)
{
  guint length = position->size.columns;
  guint64 points = 0;

  for (gsize r = 0; r < position->size.rows; r++)
    {
      GameExponent *row = position->exponents + r * length;

      compress (row, length);
      for (guint i = 0; i + 1 < length; i++)
        if (row[i] != 0 && row[i] == row[i + 1])
          {
            points += G_GUINT64_CONSTANT (1) << ++row[i];
            row[i + 1] = 0;
          }
      compress (row, length);
    }

  return points;
}

static GamePosition
follow_walk (const GamePosition *before, GameDirection direction)
{
  GamePosition after = { .size = before->size };
  GameChange walk = { 0 };

  game_change_add_slide (&walk, before, direction);
  g_assert_cmpuint (walk.n_tiles, ==,
                    game_size_count_cells (before->size) - game_position_count_free (before));

  for (const GameTileChange *step = walk.tiles; step < walk.tiles + walk.n_tiles; step++)
    if (!step->dissolve)
      game_position_set (&after, step->to, step->exponent);

  return after;
}

static void
assert_slide_in_every_direction (const GamePosition *before,
                                 const GamePosition *after,
                                 guint64 points)
{
  for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
    {
      GamePosition start = turn_from_left (*before, direction);
      GamePosition expected = turn_from_left (*after, direction);
      GamePosition walked = follow_walk (&start, direction);
      GameSlide slide;
      gboolean moved = game_slide_compute (&slide, &start, direction);

      g_assert_true (game_position_equal (&slide.after, &expected));
      g_assert_true (game_position_equal (&walked, &expected));
      g_assert_cmpuint (slide.points, ==, points);
      g_assert_cmpint (moved, ==, !game_position_equal (before, after));
    }
}

static void
test_rows_that_other_games_got_wrong (void)
{
  static const struct
  {
    GameExponent before[5];
    GameExponent after[5];
    guint length;
    guint64 points;
  } rows[] = {
    { { 0, 1, 1, 1 }, { 2, 1 }, 4, 4 },    /* the pair forms at the edge */
    { { 3, 3, 4 }, { 4, 4 }, 4, 16 },      /* a tile merges once */
    { { 1, 1, 1, 1 }, { 2, 2 }, 4, 8 },    /* both pairs merge */
    { { 1, 2 }, { 1, 2 }, 4, 0 },          /* nothing moves */
    { { 1, 2, 1 }, { 1, 2, 1 }, 3, 0 },    /* no merge across a tile */
    { { 0, 0, 0, 0, 1 }, { 1 }, 5, 0 },    /* all the way on an oblong board */
    { { 17, 17 }, { 18 }, 4, 262144 },     /* past the largest tile of 4×4 */
    { { 49, 49 }, { 50 }, 2, 1ULL << 50 }, /* past 32 bits */
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    for (guint n_rows = GAME_MIN_SIDE; n_rows <= GAME_MAX_SIDE; n_rows++)
      for (guint n_columns = rows[i].length; n_columns <= GAME_MAX_SIDE; n_columns++)
        {
          GamePosition before = { .size = { n_rows, n_columns } };
          GamePosition after = before;

          for (guint column = 0; column < rows[i].length; column++)
            {
              game_position_set (&before, (GameCell){ n_rows - 1, column }, rows[i].before[column]);
              game_position_set (&after, (GameCell){ n_rows - 1, column }, rows[i].after[column]);
            }

          assert_slide_in_every_direction (&before, &after, rows[i].points);
        }
}

static void
test_agrees_with_compressing (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < N_POSITIONS; i++)
    {
      GamePosition before = test_random_position (random);
      GamePosition after = before;
      guint64 points = slide_left_by_compressing (&after);

      assert_slide_in_every_direction (&before, &after, points);
    }
}

static void
test_conserves_the_sum (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (int i = 0; i < N_POSITIONS; i++)
    {
      GamePosition before = test_random_position (random);
      GameSlide slide;

      game_slide_compute (&slide, &before, i % GAME_N_DIRECTIONS);
      g_assert_cmpuint (game_position_get_sum (&slide.after), ==, game_position_get_sum (&before));
    }
}

static void
test_stuck_means_no_direction_moves (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  GamePosition last_pair = test_position ("2 4 2 4/4 2 4 2/2 4 2 4/4 2 8 8");
  int n_stuck = 0;

  g_assert_false (game_position_is_stuck (&last_pair));

  for (int i = 0; i < N_POSITIONS; i++)
    {
      GamePosition position = test_random_position (random);
      gboolean moves = FALSE;
      GameSlide slide;

      for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
        moves |= game_slide_compute (&slide, &position, direction);

      g_assert_cmpint (game_position_is_stuck (&position), ==, !moves);
      n_stuck += !moves;
    }

  g_assert_cmpint (n_stuck, >, 100);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/slide/rows-that-other-games-got-wrong", test_rows_that_other_games_got_wrong);
  test_add ("/slide/agrees-with-compressing", test_agrees_with_compressing);
  test_add ("/slide/conserves-the-sum", test_conserves_the_sum);
  test_add ("/slide/stuck-means-no-direction-moves", test_stuck_means_no_direction_moves);

  return g_test_run ();
}
