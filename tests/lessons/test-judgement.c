#include "game-hint-text.h"
#include "game-lesson-text.h"
#include "game-slide.h"
#include "test-support.h"

#define N_RANDOM_POSITIONS 40

/* Left makes the next 128 in 75.19% of cases, and Right in 22.80%. */
#define ENDGAME "16384 4096 1024 2/8192 2048 512 2/256 128 64 4/16 4 4 2"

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

  return game_hint_text_format (&judgement, &(int){ GAME_NO_HABIT });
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
  g_autofree char *text = get_hint ("2 4 8 2/4 8 16 4/. . . .");

  g_assert_cmpstr (text, ==, "Hint: down. Nothing else moves.");
}

static void
test_win_is_named (void)
{
  GamePosition position = test_position (". . . ./2 . . ./. 4 . ./1024 1024 8 2");
  GameJudgement judgement = compute (&position, GAME_RULES_DOUBLE);
  g_autofree char *text = game_hint_text_format (&judgement, &(int){ GAME_NO_HABIT });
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
  g_autofree char *two = game_hint_text_format (&judgement, &(int){ GAME_NO_HABIT });
  g_autofree char *three = NULL;
  g_autofree char *unclear = NULL;

  judgement.grades[GAME_DIRECTION_DOWN] = GAME_GRADE_RISKY;
  three = game_hint_text_format (&judgement, &(int){ GAME_NO_HABIT });
  judgement.grades[1] = judgement.grades[2] = judgement.grades[3] = GAME_GRADE_FINE;
  unclear = game_hint_text_format (&judgement, &(int){ GAME_NO_HABIT });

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
      GameTarget target;
      GameSlide slide;
      GameJudgement judgement;

      if (game_position_is_stuck (&position) || game_target_find (&target, &position, rules, NULL))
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
                &judgement, game_judgement_explain (&judgement, j, GAME_NO_HABIT, &reason)));
        }
    }
}

static void
test_endgame_goes_by_its_odds (void)
{
  GamePosition position = test_position (ENDGAME);
  g_autofree char *first = NULL, *second = NULL, *risks = NULL;
  int habit = GAME_NO_HABIT;
  GameJudgement judgement;
  GameLesson lesson;

  game_odds_forget ();
  g_assert_true (game_judgement_rank (&judgement, &position, GAME_RULES_CLASSIC, GAME_EFFORT_NORMAL,
                                      FALSE, NULL));
  first = game_hint_text_format (&judgement, &habit);
  assert_contains (first, "This is an estimate.");
  g_assert_cmpint (game_judgement_get_riskiest (&judgement), ==, GAME_NO_DIRECTION);

  judgement = compute (&position, GAME_RULES_CLASSIC);
  second = game_hint_text_format (&judgement, &habit);
  assert_contains (second, "Hint: left. Exact odds for 128: 75.");
  assert_contains (second, "\nRight is risky.");
  g_assert_cmpint (judgement.grades[GAME_DIRECTION_UP], ==, GAME_GRADE_FINE);

  g_assert_true (game_lesson_init (&lesson, &judgement, GAME_DIRECTION_RIGHT));
  risks = game_lesson_describe_risks (&lesson);
  g_assert_cmpstr (risks, ==, "Exact odds for 128: 23% instead of 75%.");

  g_assert_true (
      game_judgement_warns (&judgement, &position, GAME_RULES_CLASSIC, GAME_DIRECTION_RIGHT));
  g_assert_false (
      game_judgement_warns (&judgement, &position, GAME_RULES_CLASSIC, GAME_DIRECTION_UP));
  game_odds_forget ();
}

static void
test_warned_slide_is_risky (void)
{
  guint n_warned = 0;

  for (guint8 seed = 0; seed < 8; seed++)
    {
      GameSetup setup = test_fresh_setup (3 + seed / 4, 4, seed % 2, seed);
      g_autoptr (GameHistory) history = test_play_randomly (setup, 1000);
      guint length = game_history_get_length (history);

      for (guint move = length - MIN (length, 6); move < length; move++)
        {
          GamePosition position = game_history_get_state_at (history, move).position;
          GameDirection played = game_history_get_turn (history, move)->direction;
          GameJudgement warning;

          if (!game_judgement_warns (&warning, &position, setup.rules, played))
            continue;

          n_warned++;
          g_assert_cmpint (compute (&position, setup.rules).grades[played], ==, GAME_GRADE_RISKY);
        }
    }

  g_assert_cmpuint (n_warned, >, 2);
}

static void
test_reason_speaks_of_the_habit_that_is_lacked (void)
{
  GamePosition position = test_position ("2 8 2 4/128 32 64 2/16 8 16 ./256 512 4 2");
  int none = GAME_NO_HABIT, lacked = GAME_HABIT_LINE_UP, unrelated = GAME_HABIT_NO_BLOCK;
  GameJudgement judgement = compute (&position, GAME_RULES_CLASSIC);
  g_autofree char *usual = game_warning_text_format (&judgement, GAME_DIRECTION_RIGHT, &none);
  g_autofree char *fitted = game_warning_text_format (&judgement, GAME_DIRECTION_RIGHT, &lacked);
  g_autofree char *same = game_warning_text_format (&judgement, GAME_DIRECTION_RIGHT, &unrelated);

  g_assert_cmpstr (
      usual, ==,
      "Careful: Right has a 100% risk of jamming the last cells. Slide again to play it.");
  g_assert_cmpint (none, ==, GAME_HABIT_LAST_CELL);
  assert_contains (fitted, "tiles line up.");
  g_assert_cmpint (lacked, ==, GAME_HABIT_LINE_UP);
  g_assert_cmpstr (same, ==, usual);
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
  test_add ("/judgement/endgame-goes-by-its-odds", test_endgame_goes_by_its_odds);
  test_add ("/judgement/warned-slide-is-risky", test_warned_slide_is_risky);
  test_add ("/judgement/reason-speaks-of-the-habit-that-is-lacked",
            test_reason_speaks_of_the_habit_that_is_lacked);

  return g_test_run ();
}
