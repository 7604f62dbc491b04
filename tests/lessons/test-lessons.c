#include "game-lesson-text.h"
#include "game-progress.h"
#include "test-support.h"

/* Up pulls the 1024 out of its corner, and nothing moves right. */
#define TIDY ". . . ./. . 4 2/2 4 16 2/1024 512 128 16"

/* Right jams the board whatever tile comes. */
#define CROWDED "2 8 2 4/128 32 64 2/16 8 16 ./256 512 4 2"

static GameHistory *
play_one_move (const char *position, GameRules rules, GameDirection direction)
{
  GameSetup setup = test_setup (position, rules);
  GameHistory *history = game_history_new (&setup);
  GameState state = game_history_get_state (history);

  g_assert_true (test_play_turn (history, &state, direction));

  return history;
}

static GameLessons
find_lessons (const GameHistory *history)
{
  GameLessons found;

  g_assert_true (game_lessons_compute (&found, history, NULL));
  g_assert_null (found.weights_error);

  return found;
}

static GameJudgement
judge (const char *text, GameRules rules)
{
  GamePosition position = test_position (text);
  GameJudgement judgement;

  g_assert_true (game_judgement_compute (&judgement, &position, rules, NULL));

  return judgement;
}

static void
assert_story (const GameLessons *found, GameStory story, const char *part)
{
  g_autofree char *sentence = game_lessons_describe (found);

  g_assert_cmpint (found->story, ==, story);
  assert_contains (sentence, part);
}

static void
test_lesson_matches_practice (void)
{
  g_autoptr (GameHistory) history = play_one_move (TIDY, GAME_RULES_CLASSIC, GAME_DIRECTION_UP);
  GameLessons found = find_lessons (history);
  GameJudgement judgement = judge (TIDY, GAME_RULES_CLASSIC);
  const GameLesson *lesson = &found.lessons[0];
  g_autofree char *text = game_lesson_describe (lesson);
  g_autofree char *wrong = game_judgement_describe_slide (&judgement, lesson->played);
  g_autofree char *right = game_judgement_describe_slide (&judgement, lesson->better);
  g_autofree char *blocked = game_judgement_describe_slide (&judgement, GAME_DIRECTION_RIGHT);

  g_assert_cmpuint (found.n_lessons, ==, 1);
  g_assert_cmpint (lesson->reason.kind, ==, GAME_REASON_CORNER);
  assert_story (&found, GAME_STORY_STILL_GOING, "came at move 1.");
  assert_position (&lesson->before, TIDY);
  assert_contains (text, "Up pulls your 1024 out of its corner.");
  assert_contains (text, "Risk of losing in the next 100 moves: ");

  g_assert_cmpuint (lesson->risk_played, ==, judgement.risks[lesson->played]);
  g_assert_cmpuint (lesson->risk_better, ==, judgement.risks[lesson->better]);
  assert_contains (wrong, text);
  assert_contains (right, "Good choice. Up pulls your 1024 out of its corner.");
  g_assert_cmpstr (blocked, ==, "Nothing moves right.");
  g_assert_false (game_judgement_accepts (&judgement, GAME_DIRECTION_RIGHT));
}

/* The play-outs find the second move worse than the first, but the engine sees no fault in it. */
static void
test_episode_keeps_a_lesson_when_its_gravest_move_is_none (void)
{
  g_autoptr (GameHistory) history = play_one_move ("4 8 4 2/4 4 8 16/8 32 16 2/16 64 32 4",
                                                   GAME_RULES_CLASSIC, GAME_DIRECTION_UP);
  GameState state = game_history_get_state (history);

  assert_position (&state.position, "8 8 4 2/8 4 8 16/16 32 16 2/2 64 32 4");
  g_assert_true (test_play_turn (history, &state, GAME_DIRECTION_DOWN));
  g_assert_cmpuint (find_lessons (history).n_lessons, ==, 1);
}

static void
test_summary_points_to_the_lessons (void)
{
  GameLessons found = {
    .story = GAME_STORY_LOST_BY_LESSONS,
    .turning_move = 210,
    .n_lessons = 3,
    .lessons = { { .reason.habit = GAME_NO_HABIT },
                 { .reason.habit = GAME_HABIT_LINE_UP },
                 { .reason.habit = GAME_HABIT_LINE_UP } },
  };
  GameLessons slow = { .story = GAME_STORY_FILLED_SLOWLY };
  GameLessons unlucky = { .story = GAME_STORY_BAD_LUCK };

  assert_story (&found, GAME_STORY_LOST_BY_LESSONS, "came at move 211.");
  assert_contains (game_lessons_get_rule (&found), "lines up the next one");
  assert_contains (game_lessons_get_rule (&slow), "from large to small");
  g_assert_null (game_lessons_get_rule (&unlucky));
}

static void
test_stories (void)
{
  static const struct
  {
    const char *position;
    GameRules rules;
    GameDirection direction;
    GameStory story;
    const char *part;
  } cases[] = {
    { CROWDED, GAME_RULES_CLASSIC, GAME_DIRECTION_RIGHT, GAME_STORY_LOST_BY_LESSONS, "You lost" },
    { CROWDED, GAME_RULES_CLASSIC, GAME_DIRECTION_DOWN, GAME_STORY_WELL_PLAYED, "Well played" },
    { "4 4/. .", GAME_RULES_DOUBLE, GAME_DIRECTION_LEFT, GAME_STORY_WELL_PLAYED, "Well played" },
    { "8 8/. .", GAME_RULES_DOUBLE, GAME_DIRECTION_LEFT, GAME_STORY_NEVER_AT_RISK, "never" },
    /* Both legal slides jam the board. */
    { "8 16 8/16 32 64/8 128 .", GAME_RULES_CLASSIC, GAME_DIRECTION_RIGHT, GAME_STORY_FILLED_SLOWLY,
      "little by little" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GameHistory) history =
          play_one_move (cases[i].position, cases[i].rules, cases[i].direction);
      GameLessons found = find_lessons (history);

      assert_story (&found, cases[i].story, cases[i].part);
    }
}

static void
test_bad_luck (void)
{
  /* After Right, a 2 in the free cell starts a long run of merges, and a 4 ends the game. */
  GameSetup setup = test_setup ("2 4 8 ./8 32 16 32/16 64 128 64/8 16 8 256", GAME_RULES_CLASSIC);
  g_autoptr (GameHistory) history = game_history_new (&setup);
  GameState state = game_history_get_state (history);
  GameNewTiles four = { 1, { { 0, 0 } }, { 2 } };
  GameLessons found;

  g_assert_true (game_state_slide (&state, GAME_DIRECTION_RIGHT));
  game_state_put_tiles (&state, &four);
  game_history_push (history, GAME_DIRECTION_RIGHT, &four, &state);
  found = find_lessons (history);

  assert_story (&found, GAME_STORY_BAD_LUCK, "new tile after move 1.");
}

static void
test_nothing_to_say (void)
{
  GameSetup setup = test_fresh_setup (16, 16, GAME_RULES_CLASSIC, 1);
  g_autoptr (GameHistory) empty = game_history_new (&setup);
  g_autoptr (GameHistory) roomy = test_play_randomly (setup, 200);
  GameLessons found = find_lessons (empty);

  assert_story (&found, GAME_STORY_NO_MOVES, "no moves");
  g_assert_cmpuint (found.n_samples, ==, 0);

  found = find_lessons (roomy);
  assert_story (&found, GAME_STORY_NEVER_AT_RISK, "nothing to teach");
}

static void
assert_consistent (const GameLessons *found, const GameHistory *history)
{
  guint n_on_chart = 0;

  g_assert_cmpuint (found->samples[0].move, ==, 0);
  g_assert_cmpuint (found->samples[found->n_samples - 1].move, ==,
                    game_history_get_length (history) - 1);

  for (guint i = 1; i < found->n_samples; i++)
    g_assert_cmpuint (found->samples[i - 1].move, <, found->samples[i].move);

  for (const GameLesson *lesson = found->lessons; lesson < found->lessons + found->n_lessons;
       lesson++)
    {
      GameState state = game_history_get_state_at (history, lesson->move);

      g_assert_true (game_position_equal (&lesson->before, &state.position));
      g_assert_cmpint (lesson->played, ==,
                       game_history_get_turn (history, lesson->move)->direction);
      g_assert_cmpuint (lesson->risk_played, >, lesson->risk_better);

      for (const GameLesson *graver = found->lessons; graver < lesson; graver++)
        {
          g_assert_cmpuint (graver->risk_played - graver->risk_better, >=,
                            lesson->risk_played - lesson->risk_better);
          g_assert_cmpint (ABS ((int) graver->move - (int) lesson->move), >, 2);
        }

      for (guint i = 0; i < found->n_samples; i++)
        n_on_chart += found->samples[i].move == lesson->move &&
                      found->samples[i].percent == lesson->risk_played;
    }

  g_assert_cmpuint (n_on_chart, ==, found->n_lessons);
}

static void
test_other_boards_and_rules (void)
{
  static const GameSize sizes[] = { { 2, 3 }, { 3, 2 }, { 4, 3 }, { 3, 4 }, { 2, 5 } };

  for (GameRules rules = 0; rules < GAME_N_RULES; rules++)
    {
      guint n_lessons = 0;

      for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
        {
          GameSetup setup = test_fresh_setup (sizes[i].rows, sizes[i].columns, rules, 1);
          g_autoptr (GameHistory) history = test_play_randomly (setup, 1000);
          GameLessons found = find_lessons (history);

          assert_consistent (&found, history);
          n_lessons += found.n_lessons;
        }

      g_assert_cmpuint (n_lessons, >=, G_N_ELEMENTS (sizes));
    }
}

static void
test_same_game_gets_the_same_lessons (void)
{
  g_autoptr (GameHistory) history =
      test_play_randomly (test_fresh_setup (3, 4, GAME_RULES_CLASSIC, 2), 1000);
  GameLessons first = find_lessons (history), second = find_lessons (history);

  g_assert_cmpuint (first.n_lessons, >, 0);
  g_assert_cmpuint (first.n_lessons, ==, second.n_lessons);
  g_assert_cmpmem (first.samples, sizeof first.samples, second.samples, sizeof second.samples);

  for (guint i = 0; i < first.n_lessons; i++)
    {
      g_autofree char *a = game_lesson_describe (&first.lessons[i]);
      g_autofree char *b = game_lesson_describe (&second.lessons[i]);

      g_assert_cmpuint (first.lessons[i].move, ==, second.lessons[i].move);
      g_assert_cmpstr (a, ==, b);
    }
}

static void
test_progress_and_cancelling (void)
{
  g_autoptr (GameHistory) history =
      test_play_randomly (test_fresh_setup (3, 4, GAME_RULES_CLASSIC, 1), 1000);
  g_autoptr (GameProgress) progress = game_progress_new ();
  GameJudgement judgement;
  GameLessons lessons;
  double fraction;

  g_assert_true (game_lessons_compute (&lessons, history, G_CANCELLABLE (progress)));
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_object_get (progress, "fraction", &fraction, NULL);
  g_assert_cmpfloat (fraction, >, 0.8);

  g_cancellable_cancel (G_CANCELLABLE (progress));
  g_assert_false (game_lessons_compute (&lessons, history, G_CANCELLABLE (progress)));
  g_assert_false (game_judgement_compute (&judgement, &game_history_get_start (history)->position,
                                          GAME_RULES_CLASSIC, G_CANCELLABLE (progress)));
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static void
test_risks_turn_with_the_board (void)
{
  GameJudgement judgement = judge ("2 . 4 ./4 8 2 ./64 32 16 2", GAME_RULES_CLASSIC);
  GameJudgement mirrored = judge (". 4 . 2/. 2 8 4/2 16 32 64", GAME_RULES_CLASSIC);
  GameJudgement transposed = judge ("2 4 64/. 8 32/4 2 16/. . 2", GAME_RULES_CLASSIC);

  g_assert_cmpuint (judgement.risks[judgement.best], <,
                    judgement.risks[game_judgement_get_riskiest (&judgement)]);

  for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
    {
      g_assert_cmpuint (judgement.risks[direction], ==,
                        mirrored.risks[direction < GAME_DIRECTION_UP ? direction ^ 1 : direction]);
      g_assert_cmpuint (judgement.risks[direction], ==, transposed.risks[direction ^ 2]);
    }
}

static void
test_huge_tiles_and_certain_ends (void)
{
  GameJudgement huge = judge ("2 8 2 4/128 32 64 2/16 8 16 ./131072 65536 4 2", GAME_RULES_CLASSIC);
  GameJudgement winning = judge ("8 8/2 .", GAME_RULES_DOUBLE);

  g_assert_cmpuint (huge.risks[GAME_DIRECTION_RIGHT], ==, 100);
  g_assert_cmpuint (huge.risks[huge.best], <, 100);
  g_assert_cmpuint (winning.risks[GAME_DIRECTION_LEFT], ==, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/lessons/lesson-matches-practice", test_lesson_matches_practice);
  g_test_add_func ("/lessons/episode-keeps-a-lesson-when-its-gravest-move-is-none",
                   test_episode_keeps_a_lesson_when_its_gravest_move_is_none);
  g_test_add_func ("/lessons/summary-points-to-the-lessons", test_summary_points_to_the_lessons);
  g_test_add_func ("/lessons/stories", test_stories);
  g_test_add_func ("/lessons/bad-luck", test_bad_luck);
  g_test_add_func ("/lessons/nothing-to-say", test_nothing_to_say);
  g_test_add_func ("/lessons/other-boards-and-rules", test_other_boards_and_rules);
  g_test_add_func ("/lessons/same-game-gets-the-same-lessons",
                   test_same_game_gets_the_same_lessons);
  g_test_add_func ("/lessons/progress-and-cancelling", test_progress_and_cancelling);
  g_test_add_func ("/risks/turn-with-the-board", test_risks_turn_with_the_board);
  g_test_add_func ("/risks/huge-tiles-and-certain-ends", test_huge_tiles_and_certain_ends);

  return g_test_run ();
}
