#include "game-course.h"
#include "game-exercise.h"
#include "game-notation.h"
#include "test-support.h"

#include <string.h>

static gboolean
is_legal (const GamePosition *position, GameDirection direction)
{
  GameSlide slide;

  return game_slide_compute (&slide, position, direction);
}

/* Between them, these have each corner, and a row and a column as the edge. */
static const GameSymmetry homes[] = {
  GAME_SYMMETRY_FLIP,
  GAME_SYMMETRY_IDENTITY,
  GAME_SYMMETRY_MIRROR | GAME_SYMMETRY_TRANSPOSE,
  GAME_SYMMETRY_MIRROR | GAME_SYMMETRY_FLIP | GAME_SYMMETRY_TRANSPOSE,
};

static void
check_against_judgement (const GameChallenge *challenge)
{
  g_autofree char *line = game_notation_format_line (&challenge->position);
  GameJudgement judgement;
  guint n_wrong = 0;

  g_assert_true (game_judgement_compute (&judgement, &challenge->position, challenge->rules, NULL));

  for (GameDirection slide = 0; slide < GAME_N_DIRECTIONS; slide++)
    {
      gboolean keeps_habits;

      if (!is_legal (&challenge->position, slide))
        continue;

      keeps_habits = game_challenge_find_broken_habit (challenge, &challenge->position, slide) ==
                     GAME_NO_HABIT;
      n_wrong += !keeps_habits;

      if (keeps_habits ? !game_judgement_accepts (&judgement, slide) : slide == judgement.best)
        g_test_fail_printf ("The judgement disagrees about %s on %s",
                            game_direction_get_name (slide), line);
    }

  g_assert_cmpuint (n_wrong, >, 0);
}

static void
test_no_hint_contradicts_an_exercise (void)
{
  for (int stage = 0; stage < game_course_count_stages (); stage++)
    for (guint i = 0; i < G_N_ELEMENTS (homes); i++)
      {
        g_autoptr (GArray) exercises = game_course_get_exercises (stage, homes[i]);

        for (guint j = 0; j + 1 < exercises->len; j++)
          check_against_judgement (&g_array_index (exercises, GameChallenge, j));
      }
}

/* A wrong slide has to do what the stage's text says of it, and a right one likewise. */
static void
check_consequence (int stage, const GameChallenge *challenge, GameDirection direction)
{
  int habit = game_challenge_find_broken_habit (challenge, &challenge->position, direction);
  GameState state = { .position = challenge->position };
  GameFaults faults = game_faults_find (&challenge->position, challenge->home, direction);
  GameNewTiles unlucky;
  GamePosition turned;

  game_state_slide (&state, direction);
  unlucky = game_challenge_find_unlucky_tile (challenge, &state.position);
  g_assert_cmpuint (game_position_get (&state.position, unlucky.cells[0]), ==, 0);
  game_state_put_tiles (&state, &unlucky);
  turned = game_symmetry_apply (challenge->home, &state.position);

  if (stage == 0)
    g_assert_cmpint (habit == GAME_NO_HABIT, ==, state.score > 0);
  else if (habit == GAME_NO_HABIT)
    g_assert_false (faults.leaves_home || faults.leaves_corner || faults.last_cell_jams > 0);

  if (habit == GAME_HABIT_LINE_UP && stage != 0)
    g_assert_cmpint (faults.missed_points, ==, 0);
  else if (habit == GAME_HABIT_LAST_CELL)
    g_assert_true (game_position_is_stuck (&turned));
  else if (habit == GAME_HABIT_NO_BLOCK)
    for (GameDirection slide = 0; slide < GAME_N_DIRECTIONS; slide++)
      g_assert_cmpint (is_legal (&turned, slide), ==, slide == GAME_DIRECTION_DOWN);
}

static void
test_slides_do_what_the_texts_say (void)
{
  for (int stage = 0; stage < game_course_count_stages (); stage++)
    for (GameSymmetry home = 0; home < GAME_N_SYMMETRIES; home++)
      {
        g_autoptr (GArray) exercises = game_course_get_exercises (stage, home);
        const GameChallenge *each = (gpointer) exercises->data;

        for (guint i = 0; i + 1 < exercises->len; i++)
          for (GameDirection slide = 0; slide < GAME_N_DIRECTIONS; slide++)
            if (is_legal (&each[i].position, slide))
              check_consequence (stage, &each[i], slide);
      }
}

static void
test_demonstrations_follow_the_rules (void)
{
  for (int stage = 0; stage < game_course_count_stages (); stage++)
    for (GameSymmetry home = 0; home < GAME_N_SYMMETRIES; home++)
      {
        g_autoptr (GArray) demo = game_course_get_demo (stage, home);
        const GameChallenge *boards = (gpointer) demo->data;
        GameState state = { .position = boards[0].position };
        GameTurn turn;

        g_assert_cmpuint (demo->len, >, 2);

        for (guint i = 1; i < demo->len; i++)
          {
            g_assert_true (game_course_find_turn (&state.position, &boards[i].position, &turn));
            g_assert_true (turn.tiles.exponents[0] == 1 || turn.tiles.exponents[0] == 2);
            game_turn_replay (&turn, &state);
            g_assert_true (game_position_equal (&state.position, &boards[i].position));
          }
      }
}

static void
test_texts_are_turned_with_the_board (void)
{
  int corner = game_course_find_stage ("corner");
  g_autofree char *bottom_left = game_course_get_text (corner, "idea", homes[0]);
  g_autofree char *right_edge = game_course_get_text (corner, "idea", homes[2]);
  g_autoptr (GArray) exercises = game_course_get_exercises (corner, homes[2]);
  const GameChallenge *first = (gpointer) exercises->data;

  g_assert_nonnull (strstr (bottom_left, "Slide Down and Left most of the time, and Right only"));
  g_assert_nonnull (strstr (bottom_left, "Never slide Up"));

  assert_position (&first->position, "4 2 2 256/. . 16 128/. . . 64/. 2 . .");
  g_assert_true (first->is_marked[3]);
  g_assert_nonnull (strstr (right_edge, "Slide Right and Up most of the time, and Down only"));
  g_assert_nonnull (strstr (right_edge, "Never slide Left"));
}

static void
test_stages_teach_each_habit_and_end_at_2048 (void)
{
  for (GameHabit habit = 0; habit < GAME_N_HABITS; habit++)
    g_assert_cmpint (game_course_find_stage (game_habit_get_name (habit)), ==, habit + 1);

  for (int stage = 0; stage < game_course_count_stages (); stage++)
    {
      g_autoptr (GArray) exercises = game_course_get_exercises (stage, homes[0]);
      const GameChallenge *last = &g_array_index (exercises, GameChallenge, exercises->len - 1);

      g_assert_cmpuint (game_position_get_largest (&last->position), <, last->tile);
    }

  g_assert_cmpuint (game_course_get_tile (game_course_count_stages () - 1), ==, 11);
  g_assert_cmpint (game_course_find_stage ("nothing"), ==, -1);
}

static void
test_each_drill_has_odds (void)
{
  GMenuModel *drills = game_course_get_drills ();

  for (int i = 0; i < g_menu_model_get_n_items (drills); i++)
    {
      g_autofree char *line = NULL;
      GamePosition position;
      GameChallenge drill;

      g_assert_true (g_menu_model_get_item_attribute (drills, i, "position", "s", &line));
      position = test_position (line);
      g_assert_true (game_challenge_init_drill (&drill, &position, NULL));
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/course/slides-do-what-the-texts-say", test_slides_do_what_the_texts_say);
  test_add ("/course/demonstrations-follow-the-rules", test_demonstrations_follow_the_rules);
  test_add ("/course/texts-are-turned-with-the-board", test_texts_are_turned_with_the_board);
  test_add ("/course/stages-teach-each-habit-and-end-at-2048",
            test_stages_teach_each_habit_and_end_at_2048);
  test_add ("/course/each-drill-has-odds", test_each_drill_has_odds);
  test_add ("/course/no-hint-contradicts-an-exercise", test_no_hint_contradicts_an_exercise);

  return g_test_run ();
}
