#include "game-diagnosis-text.h"
#include "game-judgement.h"
#include "test-pupil.h"
#include "test-run.h"
#include "test-support.h"

static GameDiagnosis
diagnose (GPtrArray *games)
{
  GameDiagnosis diagnosis;

  g_assert_true (game_diagnosis_compute (&diagnosis, games, 5, NULL));
  return diagnosis;
}

/* A chain starts in the corner, so a pupil without the one is without the other. */
static guint
get_all_but (GameHabit habit)
{
  return TEST_ALL_HABITS & ~(1U << habit) &
         ~(habit == GAME_HABIT_CORNER ? 1U << GAME_HABIT_CHAIN : 0);
}

static void
test_each_lack_is_found_in_every_kind_of_pupil (void)
{
  for (guint i = 0; i < 3 * GAME_N_HABITS; i++)
    {
      GameHabit lack = i % GAME_N_HABITS;
      TestPupil pupil = { get_all_but (lack), i % GAME_N_SYMMETRIES, i % 3 == 1 ? 0.01 : 0,
                          i % 3 == 2 };
      g_autoptr (GPtrArray) games = test_pupil_collect (&pupil, 5, FALSE, 100ULL * i);
      GameDiagnosis diagnosis = diagnose (games);

      g_assert_cmpint (diagnosis.finding, ==, GAME_FINDING_LACKS_HABITS);
      g_assert_cmpuint (diagnosis.n_lacks, ==, 1);
      g_assert_cmpint (diagnosis.lacks[0], ==, lack);
      g_assert_true (lack == GAME_HABIT_CORNER || diagnosis.home == pupil.home);
    }
}

static void
test_example_is_a_move_of_the_player_that_the_judgement_does_not_prefer (void)
{
  g_autoptr (GPtrArray) games = test_pupil_collect (&(TestPupil){ 0 }, 5, FALSE, 1);
  GameDiagnosis diagnosis = diagnose (games);
  const GameBreak *example = &diagnosis.example;
  GameState state = game_history_get_state_at (games->pdata[example->game], example->move);
  GameJudgement judgement;

  g_assert_cmpint (diagnosis.lacks[0], ==, GAME_HABIT_CORNER);
  g_assert_true (diagnosis.has_example);
  g_assert_true (game_position_equal (&state.position, &example->before));
  g_assert_cmpint (game_history_get_turn (games->pdata[example->game], example->move)->direction,
                   ==, example->played);

  game_judgement_compute (&judgement, &example->before, GAME_RULES_CLASSIC, NULL);
  g_assert_true (game_judgement_accepts (&judgement, example->better));
  g_assert_cmpint (judgement.best, !=, example->played);
}

static void
test_pupil_with_all_habits_is_told_so (void)
{
  g_autoptr (GPtrArray) games = test_pupil_collect (&(TestPupil){ TEST_ALL_HABITS }, 5, FALSE, 1);
  GameDiagnosis diagnosis = diagnose (games);

  g_assert_cmpint (diagnosis.finding, ==, GAME_FINDING_KEEPS_ALL);
  g_assert_cmpuint (diagnosis.n_followed, ==, 5);
  g_assert_cmpint (diagnosis.kept[0][GAME_HABIT_LINE_UP], ==, 100);

  g_ptr_array_set_size (games, 2);
  g_assert_cmpint (diagnose (games).finding, ==, GAME_FINDING_TOO_FEW_GAMES);
}

static void
test_winner_is_not_sent_to_school (void)
{
  TestPupil pupil = { TEST_ALL_HABITS & ~(1U << GAME_HABIT_NO_BLOCK) };
  g_autoptr (GPtrArray) games = test_pupil_collect (&pupil, 3, TRUE, 1);
  GameDiagnosis diagnosis;

  g_ptr_array_extend_and_steal (games, test_pupil_collect (&pupil, 4, FALSE, 1));
  diagnosis = diagnose (games);

  g_assert_cmpint (diagnosis.finding, ==, GAME_FINDING_MOSTLY_WINS);
  g_assert_cmpuint (diagnosis.n_lost, ==, 2);
  g_assert_cmpuint (diagnosis.n_followed, ==, 7);
}

static void
test_only_games_that_fell_short_count (void)
{
  g_autoptr (GPtrArray) games = test_pupil_collect (&(TestPupil){ 0 }, 1, FALSE, 1);
  GameHistory *history = games->pdata[0];

  game_history_seek (history, game_history_get_length (history) - 1);
  game_history_truncate (history);
  g_assert_cmpuint (diagnose (games).n_lost, ==, 1);

  game_history_seek (history, 20);
  game_history_truncate (history);
  g_ptr_array_add (games, test_play_randomly (test_fresh_setup (3, 3, GAME_RULES_CLASSIC, 1), 999));
  g_assert_cmpuint (diagnose (games).n_lost, ==, 0);
}

static void
test_command_prints_the_lacks_in_teaching_order (void)
{
  g_autoptr (GPtrArray) games = test_pupil_collect (&(TestPupil){ 0 }, 2, FALSE, 1);
  g_autofree char *first = test_write_game ("first", games->pdata[0]);
  g_autofree char *second = test_write_game ("second", games->pdata[1]);
  g_autofree char *line = g_strdup_printf ("twenty48-cli habits '%s' '%s' -", first, second);
  g_autoptr (TestRun) run = test_run (line, "2 2/. .");
  g_autoptr (TestRun) none = test_run ("twenty48-cli habits", "");
  g_autoptr (TestRun) missing = test_run ("twenty48-cli habits missing", "");

  g_assert_cmpint (run->status, ==, 0);
  g_assert_true (g_regex_match_simple (
      "^habit\ttext\ncorner\tYour largest tile .* 2 lost games.\nline-up\t.*\n$", run->out, 0, 0));
  assert_contains (run->err, "\"-\" is left out");
  g_assert_cmpint (none->status, ==, 2);
  g_assert_cmpint (missing->status, ==, 1);
  g_assert_cmpstr (missing->out, ==, "");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/diagnosis/each-lack-is-found-in-every-kind-of-pupil",
            test_each_lack_is_found_in_every_kind_of_pupil);
  test_add ("/diagnosis/example-is-a-move-of-the-player-that-the-judgement-does-not-prefer",
            test_example_is_a_move_of_the_player_that_the_judgement_does_not_prefer);
  test_add ("/diagnosis/pupil-with-all-habits-is-told-so", test_pupil_with_all_habits_is_told_so);
  test_add ("/diagnosis/winner-is-not-sent-to-school", test_winner_is_not_sent_to_school);
  test_add ("/diagnosis/only-games-that-fell-short-count", test_only_games_that_fell_short_count);
  test_add ("/diagnosis/command-prints-the-lacks-in-teaching-order",
            test_command_prints_the_lacks_in_teaching_order);

  return g_test_run ();
}
