#include "game-practice.h"
#include "test-reports.h"
#include "test-support.h"

#include <glib/gstdio.h>

#define TIDY_MIRRORED ". . . ./2 4 . ./2 16 4 2/16 128 512 1024"
#define TIDY_FLIPPED "1024 512 128 16/2 4 16 2/. . 4 2/. . . ."

static GPtrArray *
start_round (const char *const *positions)
{
  g_autoptr (GArray) games = g_array_new (FALSE, FALSE, sizeof (GameKeptLessons));

  for (guint i = 0; positions[i] != NULL; i++)
    {
      GameKeptLessons kept = { GAME_RULES_CLASSIC, { .n_lessons = 1 } };

      kept.lessons.lessons[0].before = test_position (positions[i]);
      g_array_append_val (games, kept);
    }

  return game_practice_new_round ((gpointer) games->data, games->len, TRUE);
}

static void
answer (GPtrArray *practice, const char *position, gboolean is_right)
{
  GameChallenge challenge = game_practice_get_first (practice);

  assert_position (&challenge.position, position);
  game_practice_answer (practice, is_right);
}

static void
test_missed_board_comes_back_mirrored (void)
{
  g_autoptr (GPtrArray) practice = start_round ((const char *[]){ TEST_TIDY, TEST_TIDIER, NULL });

  answer (practice, TEST_TIDY, FALSE);
  answer (practice, TEST_TIDIER, TRUE);
  answer (practice, TIDY_MIRRORED, TRUE);
  g_assert_cmpuint (practice->len, ==, 0);
}

static void
assert_round_starts_with (const char *const *positions, const char *first, gboolean is_right)
{
  g_autoptr (GPtrArray) practice = start_round (positions);

  answer (practice, first, is_right);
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
  g_autoptr (GPtrArray) twins =
      start_round ((const char *[]){ TEST_TIDY, TIDY_MIRRORED, TEST_TIDY, NULL });
  g_autoptr (GPtrArray) positions = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autoptr (GPtrArray) many = NULL;

  g_assert_cmpuint (twins->len, ==, 1);

  for (guint i = 0; i < 2 * GAME_PRACTICE_ROUND_LENGTH; i++)
    g_ptr_array_add (positions, g_strdup_printf ("%u ./. .", 2U << i));

  many = start_round ((const char *const *) positions->pdata);
  g_assert_cmpuint (many->len, ==, GAME_PRACTICE_ROUND_LENGTH);
}

static void
test_misses_of_drills_come_first_and_damage_is_passed_over (void)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "twenty48", "drills-1", NULL);
  static const char text[] =
      "\xef\xbb\xbf"
      "classic 8 4/2 . \r\n\r\nclassic 2 4/4 2\nclassic 3 .\n\0\0\nclassic\n";
  GamePosition miss = test_position (TEST_TIDIER);
  g_autoptr (GPtrArray) without = NULL;
  g_autoptr (GPtrArray) practice = NULL;

  /* This makes the folder. */
  game_practice_keep_miss (&miss);
  g_assert_true (g_file_set_contents (path, text, sizeof text - 1, NULL));
  game_practice_keep_miss (&miss);
  game_practice_keep_miss (&miss);

  without = game_practice_new_round (NULL, 0, FALSE);
  g_assert_cmpuint (without->len, ==, 0);

  practice = start_round ((const char *[]){ TEST_TIDY, NULL });
  answer (practice, TEST_TIDIER, TRUE);
  answer (practice, "8 4/2 .", TRUE);
  answer (practice, TEST_TIDY, TRUE);
  g_assert_cmpuint (practice->len, ==, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/practice/missed-board-comes-back-mirrored", test_missed_board_comes_back_mirrored);
  test_add ("/practice/later-rounds-start-with-what-was-missed",
            test_later_rounds_start_with_what_was_missed);
  test_add ("/practice/damaged-answers-are-passed-over", test_damaged_answers_are_passed_over);
  test_add ("/practice/round-is-short-and-has-no-board-twice",
            test_round_is_short_and_has_no_board_twice);
  test_add ("/practice/misses-of-drills-come-first-and-damage-is-passed-over",
            test_misses_of_drills_come_first_and_damage_is_passed_over);

  return g_test_run ();
}
