#include "game-hint-text.h"
#include "game-slide.h"
#include "test-support.h"

#define N_RANDOM_POSITIONS 40

static GameTip
compute (const GamePosition *position, GameRules rules)
{
  GameTip tip;

  g_assert_true (game_tip_compute (&tip, position, rules, NULL));
  g_assert_no_error (tip.weights_error);

  return tip;
}

static char *
get_hint (const char *board)
{
  GamePosition position = test_position (board);
  GameTip tip = compute (&position, GAME_RULES_CLASSIC);

  return game_hint_text_format (&tip);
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

  g_assert_cmpint (compute (&upright, GAME_RULES_CLASSIC).direction, !=, GAME_DIRECTION_UP);
  g_assert_cmpint (compute (&flipped, GAME_RULES_CLASSIC).direction, !=, GAME_DIRECTION_DOWN);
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
  GameTip tip = compute (&position, GAME_RULES_DOUBLE);
  GameSlide slide;

  game_slide_compute (&slide, &position, tip.direction);
  g_assert_cmpint (tip.stakes, ==, GAME_STAKES_GOAL);
  g_assert_cmpuint (game_position_get_largest (&slide.after), ==, 11);
}

static void
test_sentences (void)
{
  GameTip tip = {
    GAME_DIRECTION_LEFT,
    GAME_STAKES_DANGER,
    2,
    { GAME_DIRECTION_UP, GAME_DIRECTION_RIGHT },
    .reason = { GAME_REASON_CHAIN, 9, 8 },
    .kept_tile = 9,
  };
  g_autofree char *two = game_hint_text_format (&tip);
  g_autofree char *three = NULL;
  g_autofree char *unclear = NULL;

  tip.n_risky = 3;
  tip.reason.kind = GAME_REASON_OTHER;
  three = game_hint_text_format (&tip);
  tip.stakes = GAME_STAKES_UNCLEAR;
  unclear = game_hint_text_format (&tip);

  g_assert_cmpstr (two, ==,
                   "Hint: left. Up and Right are risky.\nUp leaves your 512 and 256 apart.");
  g_assert_cmpstr (three, ==, "Hint: left. Every other slide is risky.");
  g_assert_cmpstr (unclear, ==,
                   "Hint: left. No slide is clearly riskier.\nLeft keeps your 512 in its corner.");
}

static void
test_any_board_gets_a_slide_near_the_best (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < N_RANDOM_POSITIONS; i++)
    {
      GamePosition position = test_random_position (random);
      GameRules rules = i % GAME_N_RULES;
      GameAdvice advice;
      GameSlide slide;
      GameTip tip;

      if (game_position_is_stuck (&position))
        continue;

      tip = compute (&position, rules);
      game_advice_compute (&advice, &position, rules, GAME_EFFORT_NORMAL, NULL);
      g_assert_true (game_slide_compute (&slide, &position, tip.direction));
      g_assert_cmpfloat (advice.values[tip.direction], >=, 0.98 * advice.values[advice.ranking[0]]);

      for (guint j = 0; j < tip.n_risky; j++)
        {
          g_assert_cmpint (tip.risky[j], !=, tip.direction);
          g_assert_true (game_slide_compute (&slide, &position, tip.risky[j]));
        }
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/tips/nothing-at-stake", test_nothing_at_stake);
  test_add ("/tips/equal-directions-leave-the-large-tiles-in-place",
            test_equal_directions_leave_the_large_tiles_in_place);
  test_add ("/tips/danger-comes-with-its-reason", test_danger_comes_with_its_reason);
  test_add ("/tips/only-slide", test_only_slide);
  test_add ("/tips/win-is-named", test_win_is_named);
  test_add ("/tips/sentences", test_sentences);
  test_add ("/tips/any-board-gets-a-slide-near-the-best",
            test_any_board_gets_a_slide_near_the_best);

  return g_test_run ();
}
