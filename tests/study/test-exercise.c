#include "game-exercise.h"
#include "test-reports.h"
#include "test-support.h"

static GameExercise *
start (const char *position, GameExponent tile)
{
  return game_exercise_new (&(GameChallenge){ test_position (position), GAME_RULES_CLASSIC, tile });
}

static const GamePosition *
get_position (GameExercise *exercise)
{
  return &game_board_get_state (game_exercise_get_board (exercise))->position;
}

static GameExerciseState
answer (GameExercise *exercise, GameDirection direction)
{
  g_assert_true (game_exercise_slide (exercise, direction));
  iterate_until (game_exercise_get_state (exercise) != GAME_EXERCISE_ASKING);

  return game_exercise_get_state (exercise);
}

static void
test_wrong_slide_is_taken_back (void)
{
  g_autoptr (GameExercise) exercise = start (TEST_TIDY, 0);

  g_assert_false (game_exercise_slide (exercise, GAME_DIRECTION_RIGHT));
  g_assert_cmpint (answer (exercise, GAME_DIRECTION_UP), ==, GAME_EXERCISE_WRONG);
  g_assert_cmpuint (game_position_get (get_position (exercise), (GameCell){ 1, 0 }), ==, 10);

  game_exercise_take_back (exercise);
  assert_position (get_position (exercise), TEST_TIDY);
  g_assert_cmpint (answer (exercise, GAME_DIRECTION_LEFT), ==, GAME_EXERCISE_SOLVED);
  g_assert_cmpuint (game_exercise_get_tally (exercise).n_wrong_slides, ==, 1);
  g_assert_cmpuint (game_exercise_get_tally (exercise).n_successes, ==, 1);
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
  g_assert_cmpint (game_exercise_get_state (exercise), ==, GAME_EXERCISE_ASKING);
  g_assert_cmpint (answer (exercise, GAME_DIRECTION_LEFT), ==, GAME_EXERCISE_WRONG);

  /* This frees one under its worker. */
  g_assert_finalize_object (start (TEST_TIDY, 0));
}

static void
test_tile_is_made_or_missed (void)
{
  g_autoptr (GameExercise) made = start ("8 4 4 ./. . . ./. . . ./. . . .", 4);
  g_autoptr (GameExercise) missed = start ("8 16/32 .", 6);

  g_assert_true (game_exercise_slide (made, GAME_DIRECTION_LEFT));
  g_assert_cmpint (game_exercise_get_state (made), ==, GAME_EXERCISE_ASKING);
  g_assert_cmpint (answer (made, GAME_DIRECTION_LEFT), ==, GAME_EXERCISE_SOLVED);

  g_assert_cmpint (answer (missed, GAME_DIRECTION_RIGHT), ==, GAME_EXERCISE_FAILED);
  g_assert_cmpuint (game_exercise_get_tally (missed).n_tries, ==, 1);
  g_assert_cmpuint (game_exercise_get_tally (missed).n_successes, ==, 0);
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

  return g_test_run ();
}
