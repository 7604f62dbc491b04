#include "game-practice-queue.h"
#include "game-practice.h"
#include "test-reports.h"
#include "test-session-support.h"
#include "test-support.h"

#include <glib/gstdio.h>

#define TIDY_MIRRORED ". . . ./2 4 . ./2 16 4 2/16 128 512 1024"
#define TIDY_FLIPPED "1024 512 128 16/2 4 16 2/. . 4 2/. . . ."

static void
wait_for_question (GamePractice *practice, const char *position)
{
  iterate_until (game_practice_get_stage (practice) != GAME_PRACTICE_LOADING);
  g_assert_cmpint (game_practice_get_stage (practice), ==, GAME_PRACTICE_ASKING);
  assert_position (&game_board_get_state (game_practice_get_board (practice))->position, position);
}

/* Returns whether the slide was right. */
static gboolean
answer (GamePractice *practice, GameDirection direction)
{
  gboolean is_right;

  g_assert_true (game_practice_slide (practice, direction));
  iterate_until (game_practice_get_stage (practice) == GAME_PRACTICE_ANSWERED);
  g_assert_cmpint (game_practice_get_answer (practice), ==, direction);

  is_right = game_judgement_accepts (game_practice_get_risks (practice), direction);
  g_assert_cmpuint (game_board_get_state (game_practice_get_board (practice))->moves, ==, is_right);
  game_practice_advance (practice);

  return is_right;
}

static GamePractice *
practise (const char *first, const char *second)
{
  GameLessons report = test_report_make (40);

  test_report_add_lesson (&report, 3, first);
  if (second != NULL)
    test_report_add_lesson (&report, 30, second);

  return game_practice_new_for_report (&report, GAME_RULES_CLASSIC);
}

static void
test_missed_board_comes_back_mirrored (void)
{
  g_autoptr (GamePractice) practice = practise (TEST_TIDY, TEST_TIDIER);

  wait_for_question (practice, TEST_TIDY);
  g_assert_false (game_practice_slide (practice, GAME_DIRECTION_RIGHT));
  g_assert_false (answer (practice, GAME_DIRECTION_UP));
  g_assert_cmpuint (game_practice_count_remaining (practice), ==, 2);

  wait_for_question (practice, TEST_TIDIER);
  g_assert_true (answer (practice, GAME_DIRECTION_LEFT));

  wait_for_question (practice, TIDY_MIRRORED);
  g_assert_true (answer (practice, GAME_DIRECTION_RIGHT));
  g_assert_cmpint (game_practice_get_stage (practice), ==, GAME_PRACTICE_FINISHED);
}

static void
test_any_safe_slide_is_right (void)
{
  static const char roomy[] = ". . . ./. . . ./. 2 . ./64 32 16 8";
  g_autoptr (GamePractice) practice = practise (roomy, NULL);

  /* The lesson names Left. */
  wait_for_question (practice, roomy);
  g_assert_true (answer (practice, GAME_DIRECTION_RIGHT));
}

static void
test_first_slide_stands_while_the_risks_are_computed (void)
{
  GamePractice *practice = practise (TEST_TIDY, NULL);

  while (game_practice_get_stage (practice) == GAME_PRACTICE_LOADING)
    g_main_context_iteration (NULL, TRUE);

  g_assert_true (game_practice_slide (practice, GAME_DIRECTION_UP));
  g_assert_cmpint (game_practice_get_stage (practice), ==, GAME_PRACTICE_ASKING);
  g_assert_true (game_practice_slide (practice, GAME_DIRECTION_LEFT));

  iterate_until (game_practice_get_stage (practice) == GAME_PRACTICE_ANSWERED);
  g_assert_cmpint (game_practice_get_answer (practice), ==, GAME_DIRECTION_UP);

  /* This frees it under a worker. */
  game_practice_advance (practice);
  g_assert_finalize_object (practice);
}

static GamePracticeQueue *
start_round (const char *const *positions)
{
  g_autoptr (GArray) reports = g_array_new (FALSE, FALSE, sizeof (GameKeptLessons));

  for (guint i = 0; positions[i] != NULL; i++)
    {
      GameKeptLessons kept = { GAME_RULES_CLASSIC, { .n_lessons = 1 } };

      kept.lessons.lessons[0].before = test_position (positions[i]);
      g_array_append_val (reports, kept);
    }

  return game_practice_queue_new (reports);
}

static void
assert_round_starts_with (const char *const *positions, const char *first, gboolean is_right)
{
  g_autoptr (GamePracticeQueue) queue = start_round (positions);
  GameSetup setup = game_practice_queue_peek (queue);

  assert_position (&setup.position, first);
  game_practice_queue_answer (queue, is_right);
}

/* Each round reads the file anew, as after a restart. */
static void
test_later_rounds_start_with_what_was_missed (void)
{
  const char *const one[] = { TEST_TIDY, NULL };
  const char *const both[] = { TEST_TIDIER, TEST_TIDY, NULL };

  assert_round_starts_with (one, TEST_TIDY, FALSE);
  assert_round_starts_with (both, TIDY_MIRRORED, TRUE);
  assert_round_starts_with (both, TIDY_FLIPPED, TRUE);
  assert_round_starts_with (both, TEST_TIDIER, TRUE);
}

static void
test_damaged_answers_are_passed_over (void)
{
  const char *const one[] = { TEST_TIDY, NULL };
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "twenty48", "practice-1", NULL);
  g_autofree char *line = NULL;
  g_autofree char *damaged = NULL;

  assert_round_starts_with (one, TEST_TIDY, FALSE);
  line = g_strchomp (test_read_file (path));
  damaged =
      g_strdup_printf ("\xff\xfe\nright\nright \nmissed classic 2 2\n\n%s\r\n%.20s", line, line);
  g_assert_true (g_file_set_contents (path, damaged, -1, NULL));
  assert_round_starts_with (one, TIDY_MIRRORED, TRUE);

  g_assert_cmpint (g_unlink (path), ==, 0);
  g_assert_cmpint (g_mkdir (path, 0700), ==, 0);
  assert_round_starts_with (one, TEST_TIDY, TRUE);
}

static void
test_round_is_short_and_has_no_board_twice (void)
{
  g_autoptr (GamePracticeQueue) twins =
      start_round ((const char *[]){ TEST_TIDY, TIDY_MIRRORED, TEST_TIDY, NULL });
  g_autoptr (GPtrArray) positions = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autoptr (GamePracticeQueue) many = NULL;

  g_assert_cmpuint (game_practice_queue_get_length (twins), ==, 1);

  for (guint i = 0; i < 2 * GAME_PRACTICE_ROUND_LENGTH; i++)
    g_ptr_array_add (positions, g_strdup_printf ("%u ./. .", 2U << i));

  many = start_round ((const char *const *) positions->pdata);
  g_assert_cmpuint (game_practice_queue_get_length (many), ==, GAME_PRACTICE_ROUND_LENGTH);
}

static guint
count_boards_in_library (GameSession *session)
{
  g_autoptr (GamePractice) practice =
      game_practice_new_for_library (game_session_get_library (session));

  iterate_until (game_practice_get_stage (practice) != GAME_PRACTICE_LOADING);
  g_assert_cmpint (game_practice_get_stage (practice), ==,
                   game_practice_count_remaining (practice) > 0 ? GAME_PRACTICE_ASKING
                                                                : GAME_PRACTICE_EMPTY);

  return game_practice_count_remaining (practice);
}

static void
test_lessons_come_and_go_with_their_games (void)
{
  g_autoptr (GSettings) settings = test_settings_new ();
  g_autoptr (GameSession) session = test_session_new (settings, "");

  g_assert_cmpuint (count_boards_in_library (session), ==, 0);

  test_store_reviewed_game ("first", TEST_TIDY, (GameMetadata){ 0 });
  test_store_reviewed_game ("second", TEST_TIDIER, (GameMetadata){ .assists = GAME_ASSIST_HINT });
  g_assert_cmpuint (count_boards_in_library (session), ==, 2);

  g_assert_true (game_session_delete (session, "first", NULL));
  g_assert_cmpuint (count_boards_in_library (session), ==, 1);
}

static void
test_game_from_a_file_waits_until_it_is_claimed (void)
{
  g_autoptr (GameSession) session = test_start ("");

  test_store_reviewed_game ("opened", TEST_TIDY, (GameMetadata){ .from_file = TRUE });
  g_assert_cmpuint (count_boards_in_library (session), ==, 0);

  game_session_resume (session, "opened");
  game_session_count_as_mine (session);
  g_assert_cmpuint (count_boards_in_library (session), ==, 1);
}

static void
test_lesson_of_a_game_and_its_kept_line_is_asked_once (void)
{
  g_autoptr (GameSession) session = test_start ("");

  test_store_reviewed_game ("game", TEST_TIDY, (GameMetadata){ 0 });
  test_store_reviewed_game ("game" GAME_KEPT_LINE_MARK "1", TEST_TIDY, (GameMetadata){ 0 });
  g_assert_cmpuint (count_boards_in_library (session), ==, 1);
}

static void
test_games_and_records_stay_untouched (void)
{
  g_autoptr (GSettings) settings = test_settings_new ();
  g_autoptr (GameSession) session = test_session_new (settings, "");
  GameLibrary *library = game_session_get_library (session);
  const GameHistory *current = game_board_get_history (game_session_get_board (session));
  g_autoptr (GameHistory) before = game_history_copy (current);
  g_autoptr (GamePractice) practice = NULL;

  test_store_reviewed_game ("game", TEST_TIDY, (GameMetadata){ 0 });
  practice = game_practice_new_for_library (library);
  wait_for_question (practice, TEST_TIDY);
  g_assert_true (answer (practice, GAME_DIRECTION_LEFT));

  game_library_refresh (library);
  iterate_until (game_library_get_scan (library) == NULL);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (library)), ==, 1);
  g_assert_cmpuint (game_library_get_best (library), ==, 0);
  g_assert_true (game_history_equal (before, current));
  g_assert_cmpint (game_history_get_metadata (current)->assists, ==, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/practice/missed-board-comes-back-mirrored", test_missed_board_comes_back_mirrored);
  test_add ("/practice/any-safe-slide-is-right", test_any_safe_slide_is_right);
  test_add ("/practice/first-slide-stands-while-the-risks-are-computed",
            test_first_slide_stands_while_the_risks_are_computed);
  test_add ("/practice/later-rounds-start-with-what-was-missed",
            test_later_rounds_start_with_what_was_missed);
  test_add ("/practice/damaged-answers-are-passed-over", test_damaged_answers_are_passed_over);
  test_add ("/practice/round-is-short-and-has-no-board-twice",
            test_round_is_short_and_has_no_board_twice);
  test_add ("/practice/lessons-come-and-go-with-their-games",
            test_lessons_come_and_go_with_their_games);
  test_add ("/practice/game-from-a-file-waits-until-it-is-claimed",
            test_game_from_a_file_waits_until_it_is_claimed);
  test_add ("/practice/lesson-of-a-game-and-its-kept-line-is-asked-once",
            test_lesson_of_a_game_and_its_kept_line_is_asked_once);
  test_add ("/practice/games-and-records-stay-untouched", test_games_and_records_stay_untouched);

  return g_test_run ();
}
