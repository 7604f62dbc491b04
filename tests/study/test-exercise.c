#include "game-exercise.h"
#include "test-reports.h"
#include "test-support.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GameExercise, game_exercise_free)

static void
ignore (gpointer data)
{
}

static GameExercise *
run (const GameChallenge *challenge)
{
  return game_exercise_new (challenge, ignore, NULL);
}

static GameExercise *
start (const char *position, GameExponent tile)
{
  return run (&(GameChallenge){ test_position (position), GAME_RULES_CLASSIC, tile });
}

static const GamePosition *
get_position (GameExercise *exercise)
{
  return &game_board_get_state (exercise->board)->position;
}

static GameExerciseState
answer (GameExercise *exercise, GameDirection direction)
{
  g_assert_true (game_exercise_slide (exercise, direction));
  iterate_until (exercise->state != GAME_EXERCISE_ASKING);

  return exercise->state;
}

static void
test_wrong_slide_is_taken_back (void)
{
  g_autoptr (GameExercise) exercise = start (TEST_TIDY, 0);

  g_assert_false (game_exercise_slide (exercise, GAME_DIRECTION_RIGHT));
  g_assert_cmpint (answer (exercise, GAME_DIRECTION_UP), ==, GAME_EXERCISE_WRONG);
  g_assert_cmpuint (game_position_get (get_position (exercise), (GameCell){ 1, 0 }), ==, 10);

  game_exercise_retry (exercise);
  assert_position (get_position (exercise), TEST_TIDY);
  g_assert_cmpint (answer (exercise, GAME_DIRECTION_LEFT), ==, GAME_EXERCISE_SOLVED);
  g_assert_cmpuint (exercise->tally.n_wrong_slides, ==, 1);
  g_assert_cmpuint (exercise->tally.n_successes, ==, 1);
}

static void
test_any_safe_slide_is_right (void)
{
  for (GameDirection slide = GAME_DIRECTION_LEFT; slide <= GAME_DIRECTION_RIGHT; slide++)
    {
      g_autoptr (GameExercise) exercise = start (". . . ./. . . ./. 2 . ./64 32 16 8", 0);

      g_assert_cmpint (answer (exercise, slide), ==, GAME_EXERCISE_SOLVED);
    }
}

static void
test_first_slide_waits_for_the_judgement (void)
{
  g_autoptr (GameExercise) exercise = start (TEST_TIDY, 0);

  g_assert_true (game_exercise_slide (exercise, GAME_DIRECTION_UP));
  g_assert_cmpint (exercise->state, ==, GAME_EXERCISE_ASKING);
  g_assert_cmpint (answer (exercise, GAME_DIRECTION_LEFT), ==, GAME_EXERCISE_WRONG);

  /* This frees one under its worker. */
  game_exercise_free (start (TEST_TIDY, 0));
}

static void
test_tile_is_made_or_missed (void)
{
  g_autoptr (GameExercise) made = start ("8 4 4 ./. . . ./. . . ./. . . .", 4);
  g_autoptr (GameExercise) missed = start ("8 16/32 .", 6);

  g_assert_true (game_exercise_slide (made, GAME_DIRECTION_LEFT));
  g_assert_cmpint (made->state, ==, GAME_EXERCISE_ASKING);
  g_assert_cmpint (answer (made, GAME_DIRECTION_LEFT), ==, GAME_EXERCISE_SOLVED);

  g_assert_cmpint (answer (missed, GAME_DIRECTION_RIGHT), ==, GAME_EXERCISE_FAILED);
  g_assert_cmpuint (missed->tally.n_tries, ==, 1);
  g_assert_cmpuint (missed->tally.n_successes, ==, 0);
}

static void
test_broken_habit_is_shown_with_its_unlucky_tile (void)
{
  static const char block[] = ". . . ./4 8 4 ./4 2 32 2/256 128 64 32";
  g_autoptr (GameExercise) exercise =
      run (&(GameChallenge){ test_position (block), GAME_RULES_CLASSIC, 9,
                             1U << GAME_HABIT_NO_BLOCK, GAME_SYMMETRY_FLIP });

  g_assert_cmpint (answer (exercise, GAME_DIRECTION_RIGHT), ==, GAME_EXERCISE_WRONG);
  assert_position (get_position (exercise), ". . . ./2 4 8 4/4 2 32 2/256 128 64 32");
  g_assert_cmpint (exercise->answer.broken_habit, ==, GAME_HABIT_NO_BLOCK);
  g_assert_true (exercise->answer.is_marked[4]);

  /* A slide that keeps the habit waits for nothing. */
  game_exercise_retry (exercise);
  assert_position (get_position (exercise), block);
  g_assert_true (game_exercise_slide (exercise, GAME_DIRECTION_DOWN));
  g_assert_cmpuint (game_position_get (get_position (exercise), (GameCell){ 2, 0 }), ==, 3);
}

/* Left leads away from a home on the right edge, but after Right a new 2 ends the game. */
static void
test_habit_gives_way_where_keeping_it_is_risky (void)
{
  GameChallenge challenge = { test_position ("4 4 2 4/16 32 8 2/32 128 64 32/512 256 128 64"),
                              GAME_RULES_CLASSIC, 0, 1U << GAME_HABIT_CORNER,
                              GAME_SYMMETRY_TRANSPOSE | GAME_SYMMETRY_MIRROR };
  g_autoptr (GameExercise) exercise = run (&challenge);

  g_assert_cmpint (
      game_challenge_find_broken_habit (&challenge, &challenge.position, GAME_DIRECTION_LEFT), ==,
      GAME_HABIT_CORNER);
  g_assert_cmpint (answer (exercise, GAME_DIRECTION_LEFT), ==, GAME_EXERCISE_SOLVED);
}

static void
test_drill_deals_fresh_tiles_and_counts_each_try (void)
{
  GamePosition start = test_position (". . . ./2 . . ./128 256 512 1024/16384 8192 4096 2048");
  g_autoptr (GameExercise) exercise = NULL;
  GameChallenge drill;
  GamePosition first;

  g_assert_true (game_challenge_init_drill (&drill, &start, NULL));
  exercise = run (&drill);

  /* That moves the large tiles. */
  g_assert_cmpint (answer (exercise, GAME_DIRECTION_UP), ==, GAME_EXERCISE_FAILED);
  game_exercise_retry (exercise);
  game_exercise_retry (exercise);
  g_assert_cmpuint (exercise->tally.n_tries, ==, 1);

  game_exercise_slide (exercise, GAME_DIRECTION_RIGHT);
  first = *get_position (exercise);

  for (guint i = 0; i < 100 && game_position_equal (&first, get_position (exercise)); i++)
    {
      game_exercise_retry (exercise);
      game_exercise_slide (exercise, GAME_DIRECTION_RIGHT);
      g_assert_cmpuint (exercise->tally.n_tries, ==, 2 + i);
    }

  g_assert_false (game_position_equal (&first, get_position (exercise)));
}

static void
test_drill_ends_with_its_target (void)
{
  GamePosition start = test_position (". . . ./64 64 . ./128 256 512 1024/16384 8192 4096 2048");
  g_autoptr (GameExercise) exercise = NULL;
  GameChallenge drill;

  g_assert_true (game_challenge_init_drill (&drill, &start, NULL));
  exercise = run (&drill);
  g_assert_cmpint (answer (exercise, GAME_DIRECTION_LEFT), ==, GAME_EXERCISE_SOLVED);

  start = test_position ("64 2 . ./. . . ./. . . ./. . . .");
  g_assert_false (game_challenge_init_drill (&drill, &start, NULL));
  g_assert_cmpuint (drill.tile, ==, 7);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/exercise/wrong-slide-is-taken-back", test_wrong_slide_is_taken_back);
  test_add ("/exercise/any-safe-slide-is-right", test_any_safe_slide_is_right);
  test_add ("/exercise/first-slide-waits-for-the-judgement",
            test_first_slide_waits_for_the_judgement);
  test_add ("/exercise/tile-is-made-or-missed", test_tile_is_made_or_missed);
  test_add ("/exercise/broken-habit-is-shown-with-its-unlucky-tile",
            test_broken_habit_is_shown_with_its_unlucky_tile);
  test_add ("/exercise/habit-gives-way-where-keeping-it-is-risky",
            test_habit_gives_way_where_keeping_it_is_risky);
  test_add ("/exercise/drill-deals-fresh-tiles-and-counts-each-try",
            test_drill_deals_fresh_tiles_and_counts_each_try);
  test_add ("/exercise/drill-ends-with-its-target", test_drill_ends_with_its_target);

  return g_test_run ();
}
