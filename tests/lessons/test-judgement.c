#include "game-hint-text.h"
#include "game-slide.h"
#include "test-support.h"

#define N_RANDOM_POSITIONS 40

static GameJudgement
compute (const GamePosition *position, GameRules rules)
{
  GameJudgement judgement;

  g_assert_true (game_judgement_compute (&judgement, position, rules, NULL));
  g_assert_no_error (judgement.estimate.weights_error);

  return judgement;
}

static char *
get_hint (const char *board)
{
  GamePosition position = test_position (board);
  GameJudgement judgement = compute (&position, GAME_RULES_CLASSIC);

  return game_hint_text_format (&judgement);
}

/* Returns what follows the direction, for boards where several would do. */
static char *
get_explanation (const char *board)
{
  g_autofree char *hint = get_hint (board);

  g_assert_true (g_str_has_prefix (hint, "Hint: "));
  return g_strdup (strchr (hint, '.') + 2);
}

static void
test_nothing_at_stake (void)
{
  g_autofree char *opening = get_explanation (". 4 . ./. . . ./4 2 . ./16 16 . .");
  g_autofree char *roomy = get_explanation ("2 4 8 . ./. . . . ./. . . . ./. . . . ./. . . . 2");

  g_assert_cmpstr (opening, ==, "Any slide is safe here.");
  g_assert_cmpstr (roomy, ==, "Any slide is safe here.");
}

static void
test_equal_directions_leave_the_large_tiles_in_place (void)
{
  GamePosition upright = test_position (". 4 . ./. . . 4/. . 8 4/4 16 32 8");
  GamePosition flipped = test_position ("4 16 32 8/. . 8 4/. . . 4/. 4 . .");

  g_assert_cmpint (compute (&upright, GAME_RULES_CLASSIC).best, !=, GAME_DIRECTION_UP);
  g_assert_cmpint (compute (&flipped, GAME_RULES_CLASSIC).best, !=, GAME_DIRECTION_DOWN);
}

static void
test_danger_comes_with_its_reason (void)
{
  g_autofree char *text = get_explanation (". . . ./. . 4 2/2 4 16 2/1024 512 128 16");

  g_assert_cmpstr (text, ==, "Up is risky.\nUp pulls your 1024 out of its corner.");
}

static void
test_only_slide (void)
{
  g_autofree char *text = get_hint ("2 4 8/4 8 16/. . .");

  g_assert_cmpstr (text, ==, "Hint: down. Nothing else moves.");
}

static void
test_win_is_named (void)
{
  GamePosition position = test_position (". . . ./2 . . ./. 4 . ./1024 1024 8 2");
  GameJudgement judgement = compute (&position, GAME_RULES_DOUBLE);
  g_autofree char *text = game_hint_text_format (&judgement);
  GameSlide slide;

  game_slide_compute (&slide, &position, judgement.best);
  assert_contains (text, "That makes the goal tile.");
  g_assert_cmpuint (game_position_get_largest (&slide.after), ==, 11);
}

static void
test_sentences (void)
{
  GameJudgement judgement = {
    test_position (". . . ./. 2 . ./. . . ./. . . ."),
    .grades = { GAME_GRADE_BEST, GAME_GRADE_RISKY, GAME_GRADE_RISKY, GAME_GRADE_FINE },
    .risks = { 20, 40, 50, 20 },
    .estimate.n_legal = 4,
  };
  g_autofree char *two = game_hint_text_format (&judgement);
  g_autofree char *three = NULL;
  g_autofree char *unclear = NULL;

  judgement.grades[GAME_DIRECTION_DOWN] = GAME_GRADE_RISKY;
  three = game_hint_text_format (&judgement);
  judgement.grades[1] = judgement.grades[2] = judgement.grades[3] = GAME_GRADE_FINE;
  unclear = game_hint_text_format (&judgement);

  g_assert_cmpstr (two, ==, "Hint: left. Right and Up are risky.");
  g_assert_cmpstr (three, ==, "Hint: left. Every other slide is risky.");
  g_assert_cmpstr (unclear, ==, "Hint: left. No slide is clearly riskier.");
}

static void
test_any_board_gets_a_slide_near_the_best (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < N_RANDOM_POSITIONS; i++)
    {
      GamePosition position = test_random_position (random);
      GameRules rules = i % GAME_N_RULES;
      GameEstimate estimate;
      GameSlide slide;
      GameJudgement judgement;

      if (game_position_is_stuck (&position))
        continue;

      judgement = compute (&position, rules);
      game_estimate_compute (&estimate, &position, rules, GAME_EFFORT_NORMAL, NULL);
      g_assert_true (game_slide_compute (&slide, &position, judgement.best));
      g_assert_cmpfloat (estimate.values[judgement.best], >=,
                         0.98 * estimate.values[estimate.ranking[0]]);

      for (GameDirection j = 0; j < GAME_N_DIRECTIONS; j++)
        {
          GameReason reason;

          g_assert_true (game_slide_compute (&slide, &position, j) ==
                         (judgement.grades[j] != GAME_GRADE_BLOCKED));
          g_assert_true ((j == judgement.best) == (judgement.grades[j] == GAME_GRADE_BEST));
          if (judgement.grades[j] == GAME_GRADE_RISKY)
            g_assert_true (game_judgement_accepts (
                &judgement, game_judgement_explain (&judgement, j, &reason)));
        }
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/judgement/nothing-at-stake", test_nothing_at_stake);
  test_add ("/judgement/equal-directions-leave-the-large-tiles-in-place",
            test_equal_directions_leave_the_large_tiles_in_place);
  test_add ("/judgement/danger-comes-with-its-reason", test_danger_comes_with_its_reason);
  test_add ("/judgement/only-slide", test_only_slide);
  test_add ("/judgement/win-is-named", test_win_is_named);
  test_add ("/judgement/sentences", test_sentences);
  test_add ("/judgement/any-board-gets-a-slide-near-the-best",
            test_any_board_gets_a_slide_near_the_best);

  return g_test_run ();
}
