#include "game-error.h"
#include "game-odds.h"
#include "game-progress.h"
#include "game-slide.h"
#include "game-solution.h"
#include "test-support.h"

#include <math.h>

#define EIGHT_LARGE "16384 4096 1024 2/8192 2048 512 2/256 128 64 4/16 4 4 2"
#define SMALL_TARGET "4096 2048 1024 512/32 64 128 256/2 8 16 ./4 8 . 2"

static GameTarget
find_target (const GamePosition *position)
{
  g_autoptr (GError) error = NULL;
  GameTarget target;

  game_target_find (&target, position, GAME_RULES_CLASSIC, &error);
  g_assert_no_error (error);

  return target;
}

static GameOdds
compute (const GameTarget *target, const GamePosition *position)
{
  GameOdds odds;

  g_assert_true (game_odds_compute (&odds, target, position, NULL, NULL));

  return odds;
}

/* NOLINTBEGIN(misc-no-recursion): the plain recursion that the solver is held against. It slides by
 * the rules of the game, and knows nothing of layers, labels or symmetry. */

static double value_slide (const GameTarget *target,
                           const GamePosition *before,
                           GameDirection direction,
                           GHashTable *known);

static double
value_afterstate (const GameTarget *target, GamePosition board, GHashTable *known)
{
  guint n_cells = game_size_count_cells (board.size);
  g_autoptr (GBytes) key = g_bytes_new (board.exponents, n_cells);
  const double *found = g_hash_table_lookup (known, key);
  double value = 0;

  if (found != NULL)
    return *found;

  for (guint i = 0; i < n_cells; i++)
    for (GameExponent tile = 1; tile <= 2 && board.exponents[i] == 0; tile++)
      {
        GamePosition next = board;
        double best = 0;

        next.exponents[i] = tile;
        for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
          best = fmax (best, value_slide (target, &next, direction, known));

        value += best * (tile == 1 ? 0.9 : 0.1) / game_position_count_free (&board);
      }

  g_hash_table_insert (known, g_steal_pointer (&key), g_memdup2 (&value, sizeof value));

  return value;
}

static double
value_slide (const GameTarget *target,
             const GamePosition *before,
             GameDirection direction,
             GHashTable *known)
{
  GameSlide slide;

  if (!game_slide_compute (&slide, before, direction))
    return -1;
  if (target->tile == 0)
    return (double) slide.points + value_afterstate (target, slide.after, known);

  for (guint i = 0; i < game_size_count_cells (before->size); i++)
    if (target->large[i] > target->tile && slide.after.exponents[i] != target->large[i])
      return -1;

  if (game_target_get_state (target, before) == GAME_TARGET_MISSED)
    return 0;

  switch (game_target_get_state (target, &slide.after))
    {
    case GAME_TARGET_MADE:
      return 1;
    case GAME_TARGET_OPEN:
      return value_afterstate (target, slide.after, known);
    default:
      return -1;
    }
}

/* NOLINTEND(misc-no-recursion) */

/* Plays on, so that the kept solution has to answer too. */
static void
assert_equals_recursion (const char *text, gboolean is_points)
{
  g_autoptr (GHashTable) known =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, g_free);
  GameSetup setup = test_setup (text, GAME_RULES_CLASSIC);
  GameTarget target = find_target (&setup.position);
  GameOdds odds;
  GameState state;

  if (is_points)
    g_assert_true (game_target_find_points (&target, &setup.position, setup.rules));

  game_odds_forget ();
  game_state_init (&state, &setup);
  compute (&target, &state.position);

  while (game_target_get_state (&target, &state.position) == GAME_TARGET_OPEN)
    {
      g_assert_true (game_odds_look_up (&odds, &target, &state.position));

      for (GameDirection i = 0; i < GAME_N_DIRECTIONS; i++)
        g_assert_cmpfloat_with_epsilon (odds.values[i],
                                        value_slide (&target, &state.position, i, known),
                                        is_points ? 0.002 : 1e-5);

      if (game_odds_get_best (&odds) == GAME_NO_DIRECTION)
        break;

      game_state_slide (&state, game_odds_get_best (&odds));
      game_state_add_tiles (&state);
    }

  g_assert_cmpuint (state.moves, >, 0);
}

static void
test_equals_a_plain_recursion (void)
{
  static const char *const small[] = { "2 ./. 2",
                                       "16 2/. 4",
                                       ". . ./2 . 2",
                                       "2 ./. 4/. 32",
                                       "256 128 64 32/2 4 16 16",
                                       "1024 512 256/32 64 128/16 4 4" };

  for (gsize i = 0; i < G_N_ELEMENTS (small); i++)
    {
      GamePosition position = test_position (small[i]);

      assert_equals_recursion (small[i], FALSE);
      if (game_size_count_cells (position.size) <= 6)
        assert_equals_recursion (small[i], TRUE);
    }

  assert_equals_recursion (SMALL_TARGET, FALSE);
  assert_equals_recursion ("16384 8192 1024 32/4096 2048 512 16/256 128 64 4/32 2 2 .", FALSE);
}

/* Two solvers that were written apart from this one agree on these. */
static void
test_knows_the_odds_of_endgames (void)
{
  static const struct
  {
    const char *position;
    guint64 target;
    double percent[GAME_N_DIRECTIONS];
  } cases[] = {
    { EIGHT_LARGE, 128, { 75.19, 22.80, 73.45, 74.08 } },
    { "16384 8192 1024 32/4096 2048 512 16/256 128 64 4/8 2 2 .",
      128,
      { 29.75, 77.28, -100, 100 } },
    { ". 2 32 4096/4 2 64 2048/. 4 128 1024/. . 256 512", 32, { -100, -100, 99.91, 99.92 } },
    { "4 8 128 256/2 2 32 64", 512, { 0, 0.83, -100, -100 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      GamePosition position = test_position (cases[i].position);
      GameTarget target = find_target (&position);
      GameOdds odds = compute (&target, &position);

      g_assert_cmpuint (game_exponent_to_value (target.tile), ==, cases[i].target);
      for (GameDirection j = 0; j < GAME_N_DIRECTIONS; j++)
        g_assert_cmpfloat_with_epsilon (100 * odds.values[j], cases[i].percent[j], 0.011);
    }
}

static void
test_says_why_there_are_no_odds (void)
{
  static const char *const cases[][2] = {
    { "2 . . ./. . . ./. . . 2", "nine cells or fewer" },
    { "4096 2048 1024 512/. . 128 256/2 . . ./4 . . 2", "seven large tiles" },
    { "4096 2048 1024 512/64 64 128 256/2 . . ./4 . . 2", "without a twin" },
    { "1024 512 256 128/. 16 32 64/2 . . ./4 . . 2", "32 or more" },
    { "4096 2048 1024 512/32 64 128 256/16 16 16 16/16 16 . 2", "missed" },
    { "65536 2/. .", "too large" },
    { "2 4/8 16", "No move is left" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      GamePosition position = test_position (cases[i][0]);
      g_autoptr (GError) error = NULL;
      GameTarget target;

      g_assert_false (game_target_find (&target, &position, GAME_RULES_CLASSIC, &error));
      g_assert_error (error, GAME_ERROR, GAME_ERROR_NO_ODDS);
      assert_contains (error->message, cases[i][1]);
    }
}

static void
test_keeps_a_solution_until_told (void)
{
  GamePosition position = test_position ("8 4 ./2 . 2");
  GamePosition earlier = test_position (". 4 ./2 . 2");
  GameTarget target = find_target (&position);
  GameTarget points;
  GameOdds odds;

  game_target_find_points (&points, &position, GAME_RULES_CLASSIC);
  game_odds_forget ();
  g_assert_false (game_odds_look_up (&odds, &target, &position));

  compute (&target, &position);
  g_assert_true (game_odds_look_up (&odds, &target, &position));
  g_assert_false (game_odds_look_up (&odds, &target, &earlier));
  g_assert_false (game_odds_look_up (&odds, &points, &position));

  game_odds_forget ();
  g_assert_false (game_odds_look_up (&odds, &target, &position));
}

static void
test_stops_at_the_memory_limit (void)
{
  GamePosition position = test_position (EIGHT_LARGE);
  GameTarget target = find_target (&position);
  g_autoptr (GError) error = NULL;

  g_assert_null (game_solution_new (&target, &position, 10000, NULL, &error));
  g_assert_error (error, GAME_ERROR, GAME_ERROR_TOO_LARGE);
  assert_contains (error->message, "too much memory");
}

static void
solve_in_thread (GTask *task, gpointer source, gpointer position, GCancellable *cancellable)
{
  GameTarget target = find_target (position);
  GError *error = NULL;
  GameOdds odds;

  g_assert_false (game_odds_compute (&odds, &target, position, cancellable, &error));
  g_task_return_error (task, error);
}

static void
test_reports_progress_and_can_be_cancelled (void)
{
  GamePosition position = test_position (". . ./. . ./2 2 .");
  GameTarget target = find_target (&position);
  g_autoptr (GameProgress) progress = game_progress_new ();
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GTask) task = g_task_new (NULL, G_CANCELLABLE (progress), test_keep_result, &result);
  g_autoptr (GError) error = NULL;
  GameOdds odds;

  g_signal_connect (progress, "notify::fraction", G_CALLBACK (g_cancellable_cancel), NULL);
  g_task_set_task_data (task, &position, NULL);
  g_task_set_check_cancellable (task, FALSE);
  g_task_run_in_thread (task, solve_in_thread);
  iterate_until (result != NULL);

  g_assert_false (g_task_propagate_boolean (task, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_false (game_odds_look_up (&odds, &target, &position));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/odds/equals-a-plain-recursion", test_equals_a_plain_recursion);
  test_add ("/odds/knows-the-odds-of-endgames", test_knows_the_odds_of_endgames);
  test_add ("/odds/says-why-there-are-no-odds", test_says_why_there_are_no_odds);
  test_add ("/odds/keeps-a-solution-until-told", test_keeps_a_solution_until_told);
  test_add ("/odds/stops-at-the-memory-limit", test_stops_at_the_memory_limit);
  test_add ("/odds/reports-progress-and-can-be-cancelled",
            test_reports_progress_and_can_be_cancelled);

  return g_test_run ();
}
