#include "game-random.h"
#include "test-support.h"

#include <math.h>

static GameState
start (GameSetup setup)
{
  GameState state;

  game_state_init (&state, &setup);
  return state;
}

/* Returns the number of new tiles, or -1 if nothing moved. */
static int
play (GameState *state, GameDirection direction)
{
  return game_state_slide (state, direction) ? (int) game_state_add_tiles (state).n_cells : -1;
}

static void
assert_share (guint hits, guint trials, double probability)
{
  double deviation = sqrt (trials * probability * (1 - probability));

  g_assert_cmpfloat_with_epsilon (hits, trials * probability, 4 * deviation);
}

static void
test_generator_is_splitmix64 (void)
{
  GameRandom random = { 0 };

  g_assert_cmphex (game_random_next (&random), ==, 0xe220a8397b1dcdafULL);
  g_assert_cmphex (game_random_next (&random), ==, 0x6e789e6aa1b965f4ULL);
  g_assert_cmphex (game_random_next (&random), ==, 0x06c45d188009454fULL);
}

/* Players share seeds, so these games must never change. */
static void
test_seeds_keep_their_games (void)
{
  GameState classic = start (test_fresh_setup (4, 4, GAME_RULES_CLASSIC, 2048));
  GameState twofold = start (test_fresh_setup (3, 5, GAME_RULES_DOUBLE, G_MAXUINT64));

  for (int i = 0; i < 30; i++)
    {
      play (&classic, i % GAME_N_DIRECTIONS);
      play (&twofold, i % GAME_N_DIRECTIONS);
    }

  assert_position (&classic.position, ". . 2 4/2 . 8 4/4 2 16 4/2 4 8 16");
  assert_position (&twofold.position, "8 16 2 4 2/4 32 8 32 8/2 16 2 8 4");
}

static void
test_every_size_opens_with_two_tiles (void)
{
  for (int rows = GAME_MIN_SIDE; rows <= GAME_MAX_SIDE; rows++)
    for (int columns = GAME_MIN_SIDE; columns <= GAME_MAX_SIDE; columns++)
      for (GameRules rules = 0; rules < GAME_N_RULES; rules++)
        {
          GameState state = start (test_fresh_setup (rows, columns, rules, rows * 100 + columns));

          g_assert_cmpint (game_position_count_free (&state.position), ==, rows * columns - 2);
          g_assert_cmpuint (game_position_get_largest (&state.position), <=, 2);
          g_assert_false (game_state_is_over (&state));
        }
}

static void
assert_odds (GameRules rules, guint tiles_per_move, double share_of_fours, gboolean vary_seed)
{
  const guint n_trials = 40000;
  guint n_fours = 0;
  guint hits[9] = { 0 };

  for (guint trial = 0; trial < n_trials; trial++)
    {
      GameState state = start (test_setup (". . ./. 8 ./. . 16", rules));
      GameNewTiles added;

      state.seed = vary_seed ? trial : 0;
      state.moves = vary_seed ? 0 : trial;
      added = game_state_add_tiles (&state);
      g_assert_cmpuint (added.n_cells, ==, tiles_per_move);
      g_assert_cmpuint (game_position_count_free (&state.position), ==, 7 - tiles_per_move);

      for (guint i = 0; i < added.n_cells; i++)
        {
          n_fours += game_position_get (&state.position, added.cells[i]) == 2;
          hits[game_size_get_index (state.position.size, added.cells[i])]++;
        }
    }

  assert_share (n_fours, n_trials * tiles_per_move, share_of_fours);
  for (guint i = 0; i < 8; i++)
    if (i != 4)
      assert_share (hits[i], n_trials, tiles_per_move / 7.0);
}

static void
test_new_tiles_have_the_right_odds (void)
{
  for (gboolean vary_seed = FALSE; vary_seed <= TRUE; vary_seed++)
    {
      assert_odds (GAME_RULES_CLASSIC, 1, 0.1, vary_seed);
      assert_odds (GAME_RULES_DOUBLE, 2, 0.5, vary_seed);
    }
}

static void
test_double_adds_one_tile_where_one_cell_is_free (void)
{
  GameState state = start (test_setup ("2 2 8/16 32 4", GAME_RULES_DOUBLE));

  g_assert_cmpint (play (&state, GAME_DIRECTION_LEFT), ==, 1);
}

static void
test_blocked_slide_is_no_move (void)
{
  GameState state = start (test_setup ("2 4 . ./. . . .", GAME_RULES_CLASSIC));

  g_assert_cmpint (play (&state, GAME_DIRECTION_LEFT), ==, -1);
  assert_position (&state.position, "2 4 . ./. . . .");
  g_assert_cmpuint (state.moves, ==, 0);
}

static void
test_goal_fits_the_board (void)
{
  g_assert_cmpuint (1U << game_rules_get_goal ((GameSize){ 2, 2 }), ==, 16);
  g_assert_cmpuint (1U << game_rules_get_goal ((GameSize){ 2, 4 }), ==, 256);
  g_assert_cmpuint (1U << game_rules_get_goal ((GameSize){ 3, 3 }), ==, 512);
  g_assert_cmpuint (1U << game_rules_get_goal ((GameSize){ 3, 4 }), ==, 2048);
  g_assert_cmpuint (1U << game_rules_get_goal ((GameSize){ 16, 16 }), ==, 2048);
}

static void
test_classic_plays_on_past_the_goal (void)
{
  GameState state = start (test_setup ("8 8/. .", GAME_RULES_CLASSIC));

  g_assert_cmpint (play (&state, GAME_DIRECTION_LEFT), ==, 1);
  g_assert_true (state.winning_move > 0);
  g_assert_false (game_state_is_over (&state));
}

static void
test_double_ends_at_the_goal_before_any_new_tile (void)
{
  GameState state = start (test_setup ("8 8/. .", GAME_RULES_DOUBLE));

  g_assert_cmpint (play (&state, GAME_DIRECTION_LEFT), ==, 0);
  assert_position (&state.position, "16 ./. .");
  g_assert_true (state.winning_move > 0);
  g_assert_true (game_state_is_over (&state));
  g_assert_cmpint (play (&state, GAME_DIRECTION_RIGHT), ==, -1);
}

static void
test_given_goal_brings_no_win (void)
{
  for (GameRules rules = 0; rules < GAME_N_RULES; rules++)
    {
      GameState state = start (test_setup ("2048 . . ./1024 1024 . ./. . . .", rules));

      g_assert_cmpint (play (&state, GAME_DIRECTION_LEFT), >, 0);
      g_assert_false (state.winning_move > 0);
      g_assert_false (game_state_is_over (&state));
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/state/generator-is-splitmix64", test_generator_is_splitmix64);
  test_add ("/state/seeds-keep-their-games", test_seeds_keep_their_games);
  test_add ("/state/every-size-opens-with-two-tiles", test_every_size_opens_with_two_tiles);
  test_add ("/state/new-tiles-have-the-right-odds", test_new_tiles_have_the_right_odds);
  test_add ("/state/double-adds-one-tile-where-one-cell-is-free",
            test_double_adds_one_tile_where_one_cell_is_free);
  test_add ("/state/blocked-slide-is-no-move", test_blocked_slide_is_no_move);
  test_add ("/state/goal-fits-the-board", test_goal_fits_the_board);
  test_add ("/state/classic-plays-on-past-the-goal", test_classic_plays_on_past_the_goal);
  test_add ("/state/double-ends-at-the-goal-before-any-new-tile",
            test_double_ends_at_the_goal_before_any_new_tile);
  test_add ("/state/given-goal-brings-no-win", test_given_goal_brings_no_win);

  return g_test_run ();
}
