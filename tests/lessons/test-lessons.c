#include "game-lesson-text.h"
#include "game-packed-planner.h"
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

static GameReport
study (const GameHistory *history, guint n_threads)
{
  GameReport report;

  g_assert_true (game_report_compute (&report, history, n_threads, NULL, NULL, NULL));
  g_assert_null (report.weights_error);

  return report;
}

static GameRisks
find_risks (const char *text, GameRules rules)
{
  GamePosition position = test_position (text);
  GameRisks risks;

  g_assert_true (game_risks_compute (&risks, &position, rules, NULL));

  return risks;
}

static void
assert_story (const GameReport *report, GameStory story, const char *part)
{
  g_autofree char *sentence = game_report_describe (report);

  g_assert_cmpint (report->story, ==, story);
  assert_contains (sentence, part);
}

static void
test_lesson_matches_practice (void)
{
  g_autoptr (GameHistory) history = play_one_move (TIDY, GAME_RULES_CLASSIC, GAME_DIRECTION_UP);
  GameReport report = study (history, 0);
  GameRisks risks = find_risks (TIDY, GAME_RULES_CLASSIC);
  const GameLesson *lesson = &report.lessons[0];
  g_autofree char *text = game_lesson_describe (lesson);
  g_autofree char *wrong = game_risks_describe_slide (&risks, lesson->played);
  g_autofree char *right = game_risks_describe_slide (&risks, lesson->better);
  g_autofree char *blocked = game_risks_describe_slide (&risks, GAME_DIRECTION_RIGHT);

  g_assert_cmpuint (report.n_lessons, ==, 1);
  g_assert_cmpint (report.habit, ==, GAME_REASON_CORNER);
  assert_story (&report, GAME_STORY_STILL_GOING, "risk at move 1.");
  assert_position (&lesson->before, TIDY);
  assert_contains (text, "Up pulled your 1024 out of its corner.");
  assert_contains (text, "Risk of losing in the next 100 moves: ");

  g_assert_cmpuint (lesson->risk_played, ==, risks.percent[lesson->played]);
  g_assert_cmpuint (lesson->risk_better, ==, risks.percent[lesson->better]);
  assert_contains (wrong, text);
  assert_contains (right, "Good choice. Your largest tile is in a corner.");
  g_assert_cmpstr (blocked, ==, "Nothing moves right.");
  g_assert_false (game_risks_is_safe (&risks, GAME_DIRECTION_RIGHT));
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
  g_assert_cmpuint (study (history, 0).n_lessons, ==, 1);
}

static void
test_summary_points_to_the_lessons (void)
{
  GameReport report = {
    .story = GAME_STORY_LOST_BY_LESSONS,
    .turning_move = 210,
    .habit = GAME_REASON_PAIR,
    .n_lessons = 3,
    .lessons = { { .reason.kind = GAME_REASON_EDGE },
                 { .reason.kind = GAME_REASON_PAIR },
                 { .reason.kind = GAME_REASON_PAIR } },
  };
  GameReport slow = { .story = GAME_STORY_FILLED_SLOWLY, .habit = GAME_REASON_OTHER };
  GameReport unlucky = { .story = GAME_STORY_BAD_LUCK, .habit = GAME_REASON_OTHER };
  g_autofree char *heading = game_report_name_habit (&report);

  assert_story (&report, GAME_STORY_LOST_BY_LESSONS, "3 needless risks, the worst at move 211.");
  g_assert_cmpstr (heading, ==, "Habit to work on, from lessons 2, 3");
  assert_contains (game_report_get_habit (&report), "lines up equal tiles");
  assert_contains (game_report_get_habit (&slow), "along one edge");
  g_assert_null (game_report_get_habit (&unlucky));
}

static void
test_slight_risk_is_told_gently (void)
{
  GameRisks risks = {
    test_position (TIDY),
    GAME_RULES_CLASSIC,
    100,
    3,
    .ranking = { GAME_DIRECTION_LEFT, GAME_DIRECTION_DOWN, GAME_DIRECTION_UP },
    .percent = { 10, 100, 60, 18 },
  };
  g_autofree char *slight = game_risks_describe_slide (&risks, GAME_DIRECTION_DOWN);
  g_autofree char *grave = game_risks_describe_slide (&risks, GAME_DIRECTION_UP);

  assert_contains (slight, "That was a little risky.");
  assert_contains (grave, "That was risky.");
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
      GameReport report = study (history, 0);

      assert_story (&report, cases[i].story, cases[i].part);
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
  GameReport report;

  g_assert_true (game_state_slide (&state, GAME_DIRECTION_RIGHT));
  game_state_put_tiles (&state, &four);
  game_history_push (history, GAME_DIRECTION_RIGHT, &four, &state);
  report = study (history, 0);

  assert_story (&report, GAME_STORY_BAD_LUCK, "new tile after move 1.");
}

static void
test_nothing_to_say (void)
{
  GameSetup setup = test_fresh_setup (16, 16, GAME_RULES_CLASSIC, 1);
  g_autoptr (GameHistory) empty = game_history_new (&setup);
  g_autoptr (GameHistory) roomy = test_play_randomly (setup, 200);
  GameReport report = study (empty, 0);

  assert_story (&report, GAME_STORY_NO_MOVES, "no moves");
  g_assert_cmpuint (report.n_samples, ==, 0);

  report = study (roomy, 0);
  assert_story (&report, GAME_STORY_NEVER_AT_RISK, "nothing to teach");
}

static void
assert_consistent (const GameReport *report, const GameHistory *history)
{
  guint n_on_chart = 0;

  g_assert_cmpuint (report->samples[0].move, ==, 0);
  g_assert_cmpuint (report->samples[report->n_samples - 1].move, ==,
                    game_history_get_length (history) - 1);

  for (guint i = 1; i < report->n_samples; i++)
    g_assert_cmpuint (report->samples[i - 1].move, <, report->samples[i].move);

  for (const GameLesson *lesson = report->lessons; lesson < report->lessons + report->n_lessons;
       lesson++)
    {
      GameState state = game_history_get_state_at (history, lesson->move);

      g_assert_true (game_position_equal (&lesson->before, &state.position));
      g_assert_cmpint (lesson->played, ==,
                       game_history_get_turn (history, lesson->move)->direction);
      g_assert_cmpuint (lesson->risk_played, >, lesson->risk_better);

      for (const GameLesson *graver = report->lessons; graver < lesson; graver++)
        {
          g_assert_cmpuint (graver->risk_played - graver->risk_better, >=,
                            lesson->risk_played - lesson->risk_better);
          g_assert_cmpint (ABS ((int) graver->move - (int) lesson->move), >, 2);
        }

      for (guint i = 0; i < report->n_samples; i++)
        n_on_chart += report->samples[i].move == lesson->move &&
                      report->samples[i].percent == lesson->risk_played;
    }

  g_assert_cmpuint (n_on_chart, ==, report->n_lessons);
}

static void
test_other_boards_and_rules (void)
{
  static const GameSize sizes[] = { { 2, 3 }, { 4, 2 }, { 3, 3 }, { 3, 4 }, { 2, 5 } };

  for (GameRules rules = 0; rules < GAME_N_RULES; rules++)
    {
      guint n_lessons = 0;

      for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
        {
          GameSetup setup = test_fresh_setup (sizes[i].rows, sizes[i].columns, rules, 1);
          g_autoptr (GameHistory) history = test_play_randomly (setup, 1000);
          GameReport report = study (history, 0);

          assert_consistent (&report, history);
          n_lessons += report.n_lessons;
        }

      g_assert_cmpuint (n_lessons, >=, G_N_ELEMENTS (sizes));
    }
}

static void
test_threads_change_nothing (void)
{
  g_autoptr (GameHistory) history =
      test_play_randomly (test_fresh_setup (3, 4, GAME_RULES_CLASSIC, 2), 1000);
  GameReport one = study (history, 1), many = study (history, 5);

  g_assert_cmpuint (one.n_lessons, >, 0);
  g_assert_cmpuint (one.n_lessons, ==, many.n_lessons);
  g_assert_cmpmem (one.samples, sizeof one.samples, many.samples, sizeof many.samples);

  for (guint i = 0; i < one.n_lessons; i++)
    {
      g_autofree char *a = game_lesson_describe (&one.lessons[i]);
      g_autofree char *b = game_lesson_describe (&many.lessons[i]);

      g_assert_cmpuint (one.lessons[i].move, ==, many.lessons[i].move);
      g_assert_cmpstr (a, ==, b);
    }
}

typedef struct
{
  GThread *thread;
  double fraction;
  GCancellable *cancellable;
} Watcher;

static void
watch (double fraction, gpointer data)
{
  Watcher *watcher = data;

  g_assert_true (g_thread_self () == watcher->thread);
  g_assert_cmpfloat (fraction, >=, watcher->fraction);
  watcher->fraction = fraction;

  if (fraction > 0.2)
    g_cancellable_cancel (watcher->cancellable);
}

static void
test_progress_and_cancelling (void)
{
  g_autoptr (GameHistory) history =
      test_play_randomly (test_fresh_setup (3, 3, GAME_RULES_CLASSIC, 1), 1000);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Watcher patient = { g_thread_self () }, impatient = { g_thread_self (), 0, cancellable };
  GameReport report;
  GameRisks risks;

  g_assert_true (game_report_compute (&report, history, 2, watch, &patient, NULL));
  g_assert_cmpfloat (patient.fraction, ==, 1);

  g_assert_false (game_report_compute (&report, history, 2, watch, &impatient, cancellable));
  g_assert_cmpfloat (impatient.fraction, <, 0.5);
  g_assert_false (game_risks_compute (&risks, &game_history_get_start (history)->position,
                                      GAME_RULES_CLASSIC, cancellable));
}

static void
test_risks_turn_with_the_board (void)
{
  GameRisks risks = find_risks ("2 . 4 ./4 8 2 ./64 32 16 2", GAME_RULES_CLASSIC);
  GameRisks mirrored = find_risks (". 4 . 2/. 2 8 4/2 16 32 64", GAME_RULES_CLASSIC);
  GameRisks transposed = find_risks ("2 4 64/. 8 32/4 2 16/. . 2", GAME_RULES_CLASSIC);

  g_assert_cmpuint (risks.percent[risks.ranking[0]], <,
                    risks.percent[risks.ranking[risks.n_legal - 1]]);

  for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
    {
      g_assert_cmpuint (
          risks.percent[direction], ==,
          mirrored.percent[direction < GAME_DIRECTION_UP ? direction ^ 1 : direction]);
      g_assert_cmpuint (risks.percent[direction], ==, transposed.percent[direction ^ 2]);
    }
}

static void
test_huge_tiles_and_certain_ends (void)
{
  GameRisks huge =
      find_risks ("2 8 2 4/128 32 64 2/16 8 16 ./131072 65536 4 2", GAME_RULES_CLASSIC);
  GameRisks winning = find_risks ("8 8/2 .", GAME_RULES_DOUBLE);

  g_assert_cmpuint (huge.percent[GAME_DIRECTION_RIGHT], ==, 100);
  g_assert_cmpuint (huge.percent[huge.ranking[0]], <, 100);
  g_assert_cmpuint (winning.percent[GAME_DIRECTION_LEFT], ==, 0);
}

static void
test_both_planners_play_alike (void)
{
  GamePosition after = test_position (". . . 2/2 4 8 2/64 32 16 8");
  GamePlanner planner = { 2, 0.5F };

  for (GameRules rules = 0; rules < GAME_N_RULES; rules++)
    {
      GamePlayoutTerms terms = { game_rules_get_info (rules),
                                 game_risk_get_horizon (after.size, rules) };
      GameRandom random = { 1 };
      int n_plain = 0, n_packed = 0;

      for (guint i = 0; i < 1000; i++)
        {
          n_plain += game_planner_play_out (&planner, &after, &terms, &random);
          n_packed += game_packed_planner_play_out (&planner, &after, &terms, &random);
        }

      /* Their difference has a standard error of 22 at most. */
      g_assert_cmpint (n_plain, >, 100);
      g_assert_cmpint (n_plain, <, 900);
      g_assert_cmpint (ABS (n_plain - n_packed), <, 66);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/lessons/lesson-matches-practice", test_lesson_matches_practice);
  g_test_add_func ("/lessons/episode-keeps-a-lesson-when-its-gravest-move-is-none",
                   test_episode_keeps_a_lesson_when_its_gravest_move_is_none);
  g_test_add_func ("/lessons/summary-points-to-the-lessons", test_summary_points_to_the_lessons);
  g_test_add_func ("/lessons/slight-risk-is-told-gently", test_slight_risk_is_told_gently);
  g_test_add_func ("/lessons/stories", test_stories);
  g_test_add_func ("/lessons/bad-luck", test_bad_luck);
  g_test_add_func ("/lessons/nothing-to-say", test_nothing_to_say);
  g_test_add_func ("/lessons/other-boards-and-rules", test_other_boards_and_rules);
  g_test_add_func ("/lessons/threads-change-nothing", test_threads_change_nothing);
  g_test_add_func ("/lessons/progress-and-cancelling", test_progress_and_cancelling);
  g_test_add_func ("/risks/turn-with-the-board", test_risks_turn_with_the_board);
  g_test_add_func ("/risks/huge-tiles-and-certain-ends", test_huge_tiles_and_certain_ends);
  g_test_add_func ("/risks/both-planners-play-alike", test_both_planners_play_alike);

  return g_test_run ();
}
