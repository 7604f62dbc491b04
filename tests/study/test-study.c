#include "game-kept-lessons.h"
#include "game-progress.h"
#include "test-reports.h"
#include "test-support.h"

#include <glib/gstdio.h>

static char *
get_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "twenty48", name, NULL);
}

static GameLessons
study (const GameHistory *history, const char *id)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autofree GameLessons *lessons = NULL;

  game_lessons_load_async (history, id, NULL, test_keep_result, &result);
  iterate_until (result != NULL);
  lessons = game_lessons_load_finish (result);

  return *lessons;
}

static GameHistory *
play_on_tidy_board (GameDirection direction)
{
  GameSetup setup = test_setup (TEST_TIDY, GAME_RULES_CLASSIC);
  GameHistory *history = game_history_new (&setup);
  GameState state = game_history_get_state (history);

  g_assert_true (test_play_turn (history, &state, direction));
  return history;
}

static void
assert_reports_equal (const GameLessons *a, const GameLessons *b)
{
  g_assert_cmpuint (a->n_moves, ==, b->n_moves);
  g_assert_cmpuint (a->horizon, ==, b->horizon);
  g_assert_cmpint (a->story, ==, b->story);
  g_assert_cmpuint (a->turning_move, ==, b->turning_move);
  g_assert_cmpmem (a->samples, a->n_samples * sizeof (GameRiskSample), b->samples,
                   b->n_samples * sizeof (GameRiskSample));
  g_assert_cmpuint (a->n_lessons, ==, b->n_lessons);

  for (guint i = 0; i < a->n_lessons; i++)
    {
      const GameLesson *first = &a->lessons[i], *second = &b->lessons[i];

      g_assert_cmpuint (first->move, ==, second->move);
      g_assert_true (game_position_equal (&first->before, &second->before));
      g_assert_cmpint (first->played, ==, second->played);
      g_assert_cmpint (first->better, ==, second->better);
      g_assert_cmpuint (first->risk_played, ==, second->risk_played);
      g_assert_cmpuint (first->risk_better, ==, second->risk_better);
      g_assert_cmpuint (first->horizon, ==, second->horizon);
      g_assert_cmpint (first->reason.kind, ==, second->reason.kind);
      g_assert_cmpmem (first->reason.played.is_marked, 16, second->reason.played.is_marked, 16);
    }
}

static void
test_computed_report_is_kept (void)
{
  g_autoptr (GameHistory) history = play_on_tidy_board (GAME_DIRECTION_UP);
  GameLessons computed = study (history, "game");
  GameLessons kept;

  g_assert_cmpuint (computed.n_lessons, ==, 1);
  g_assert_true (game_kept_lessons_load ("game", history, &kept));
  assert_reports_equal (&computed, &kept);
}

/* The coach would never find these lessons, so they can only have come from the file. */
static void
test_kept_report_is_used_until_the_moves_change (void)
{
  g_autoptr (GameHistory) history = play_on_tidy_board (GAME_DIRECTION_UP);
  g_autoptr (GameHistory) other = play_on_tidy_board (GAME_DIRECTION_LEFT);
  GameState state = game_history_get_state (history);
  GameLessons made_up = test_report_make (1);
  GameLessons report;

  test_report_add_lesson (&made_up, 0, TEST_TIDIER);
  test_report_add_lesson (&made_up, 0, TEST_TIDY);
  game_kept_lessons_save ("game", history, &made_up);

  game_history_seek (history, 0);
  report = study (history, "game");
  assert_reports_equal (&report, &made_up);

  game_history_seek (history, 1);
  g_assert_true (test_play_turn (history, &state, GAME_DIRECTION_DOWN));
  g_assert_false (game_kept_lessons_load ("game", history, &report));

  g_assert_cmpuint (study (other, "game").n_lessons, ==, 0);
  g_assert_true (game_kept_lessons_load ("game", other, &report));
}

static void
write_bytes (const char *path, const char *bytes, gsize n_bytes)
{
  /* Replacing a file would wait for the disk each time. */
  g_unlink (path);
  g_free (test_write_file (path, bytes, (gssize) n_bytes));
}

static void
test_damaged_file_is_no_report (void)
{
  g_autoptr (GameHistory) history = play_on_tidy_board (GAME_DIRECTION_UP);
  g_autofree char *path = get_path ("reviews-1/game.review");
  GameLessons whole = study (history, "game");
  g_autofree char *bytes = test_read_file (path);
  gsize n_bytes = strlen (bytes);
  GameLessons report;

  /* Only the last line end can go unnoticed. */
  for (gsize i = 0; i < n_bytes - 1; i++)
    {
      write_bytes (path, bytes, i);
      g_assert_false (game_kept_lessons_load ("game", history, &report));

      bytes[i] ^= 1;
      write_bytes (path, bytes, n_bytes);
      g_assert_false (game_kept_lessons_load ("game", history, &report));
      bytes[i] ^= 1;
    }

  report = study (history, "game");
  assert_reports_equal (&report, &whole);
  g_assert_true (game_kept_lessons_load ("game", history, &report));
}

/* Replaces a part of the report, and makes the checksum fit. */
static gboolean
loads_after_replacing (const GameHistory *history, const char *part, const char *replacement)
{
  g_autofree char *path = get_path ("reviews-1/game.review");
  g_autofree char *original = test_read_file (path);
  g_auto (GStrv) lines = g_strsplit (original, "\n", -1);
  g_autoptr (GString) text = g_string_new (lines[1]);
  g_autofree char *checksum = NULL;
  GameLessons report;
  gboolean loads;

  g_assert_cmpuint (g_string_replace (text, part, replacement, 1), ==, 1);
  checksum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, -1);
  g_string_prepend (g_string_prepend_c (text, '\n'), checksum);

  write_bytes (path, text->str, text->len);
  loads = game_kept_lessons_load ("game", history, &report);
  write_bytes (path, original, strlen (original));

  return loads;
}

static void
test_other_version_or_nonsense_is_no_report (void)
{
  g_autoptr (GameHistory) history = test_store_game ("game", 40, (GameMetadata){ 0 });

  test_store_reviewed_game ("game", TEST_TIDY, (GameMetadata){ 0 });
  g_assert_true (loads_after_replacing (history, "61, 18", "62, 18"));

  g_assert_false (loads_after_replacing (history, "(" G_STRINGIFY (GAME_LESSONS_VERSION), "(999"));
  g_assert_false (loads_after_replacing (history, "'up'", "'right'"));
  g_assert_false (loads_after_replacing (history, "[(7,", "[(40,"));
  g_assert_false (loads_after_replacing (history, "1024 512", "1000 512"));
}

static void
test_estimated_lesson_is_made_anew_where_there_are_odds (void)
{
  g_autoptr (GameHistory) history = test_store_game ("game", 40, (GameMetadata){ 0 });

  test_store_reviewed_game ("game", TEST_TIDY, (GameMetadata){ 0 });
  g_assert_true (loads_after_replacing (history, "(3", "(2"));

  test_store_reviewed_game ("game", ". . ./. 2 ./64 8 .", (GameMetadata){ 0 });
  g_assert_true (loads_after_replacing (history, "(3", "(3"));
  g_assert_false (loads_after_replacing (history, "(3", "(2"));
}

static void
test_review_works_where_it_cannot_be_kept (void)
{
  g_autoptr (GameHistory) history = play_on_tidy_board (GAME_DIRECTION_UP);
  g_autofree char *folder = get_path ("reviews-1");

  game_history_unref (test_store_game ("game", 1, (GameMetadata){ 0 }));
  write_bytes (folder, "", 0);
  g_assert_cmpuint (study (history, "game").n_lessons, ==, 1);
}

static void
test_cancelling_stops_the_work (void)
{
  g_autoptr (GameHistory) history = test_store_game ("game", 60, (GameMetadata){ 0 });
  g_autoptr (GameProgress) progress = game_progress_new ();
  g_autoptr (GAsyncResult) result = NULL;

  game_lessons_load_async (history, "game", G_CANCELLABLE (progress), test_keep_result, &result);
  g_cancellable_cancel (G_CANCELLABLE (progress));
  iterate_until (result != NULL);
  g_assert_null (game_lessons_load_finish (result));
}

static void
add_summary (GPtrArray *games, const char *id, guint64 played_at)
{
  g_autoptr (GameHistory) history =
      test_store_game (id, 40, (GameMetadata){ .played_at = played_at });

  g_ptr_array_add (games, game_summary_new (id, 0, history));
}

static GArray *
list_reports (GPtrArray *games)
{
  g_autoptr (GAsyncResult) result = NULL;

  game_kept_lessons_list_async (games, NULL, test_keep_result, &result);
  iterate_until (g_atomic_pointer_get (&result) != NULL);

  return game_kept_lessons_list_finish (result);
}

static void
test_listing_is_newest_first_and_drops_deleted_games (void)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *deleted_game = get_path ("games/deleted.twenty48");
  g_autofree char *deleted_review = get_path ("reviews-1/deleted.review");
  g_autofree char *unasked_review = get_path ("reviews-1/unasked.review");
  g_autoptr (GArray) reports = NULL;

  test_store_reviewed_game ("old", TEST_TIDY, (GameMetadata){ 0 });
  test_store_reviewed_game ("new", TEST_TIDIER, (GameMetadata){ 0 });
  test_store_reviewed_game ("unasked", NULL, (GameMetadata){ 0 });
  test_store_reviewed_game ("deleted", NULL, (GameMetadata){ 0 });
  add_summary (games, "old", 1000);
  add_summary (games, "new", 2000);
  add_summary (games, "unreviewed", 3000);
  add_summary (games, "deleted", 4000);
  g_assert_cmpint (g_unlink (deleted_game), ==, 0);

  reports = list_reports (games);
  g_assert_cmpuint (reports->len, ==, 2);
  assert_position (&g_array_index (reports, GameKeptLessons, 0).lessons.lessons[0].before,
                   TEST_TIDIER);
  g_assert_false (g_file_test (deleted_review, G_FILE_TEST_EXISTS));
  g_assert_true (g_file_test (unasked_review, G_FILE_TEST_EXISTS));
}

/* Its reason, "setup", is one that lessons no longer give. */
static void
test_released_file_opens (void)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *bytes = test_read_file (
      g_test_get_filename (G_TEST_DIST, "fixtures", "reviews-1", "game.review", NULL));
  g_autofree char *path = get_path ("reviews-1/game.review");
  g_autoptr (GArray) kept = NULL;
  const GameLesson *lesson;

  test_store_reviewed_game ("game", NULL, (GameMetadata){ 0 });
  write_bytes (path, bytes, strlen (bytes));
  add_summary (games, "game", 1000);
  kept = list_reports (games);

  g_assert_cmpuint (kept->len, ==, 1);
  lesson = g_array_index (kept, GameKeptLessons, 0).lessons.lessons;
  assert_position (&lesson->before, "2 4 64 32/4 8 16 128/. 4 256 8/2 8 2 64");
  g_assert_cmpint (lesson->better, ==, GAME_DIRECTION_DOWN);
  g_assert_cmpuint (lesson->risk_played, ==, 77);
}

/* Statistics names a game by whichever of its lines went furthest. */
static void
test_game_and_its_kept_lines_have_one_report (void)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GArray) of_line = NULL;
  g_autoptr (GArray) of_both = NULL;

  test_store_reviewed_game ("game", TEST_TIDY, (GameMetadata){ 0 });
  add_summary (games, "game" GAME_KEPT_LINE_MARK "1", 1000);
  of_line = list_reports (games);
  g_assert_cmpuint (of_line->len, ==, 1);

  add_summary (games, "game", 2000);
  of_both = list_reports (games);
  g_assert_cmpuint (of_both->len, ==, 1);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  test_add ("/study/computed-report-is-kept", test_computed_report_is_kept);
  test_add ("/study/kept-report-is-used-until-the-moves-change",
            test_kept_report_is_used_until_the_moves_change);
  test_add ("/study/damaged-file-is-no-report", test_damaged_file_is_no_report);
  test_add ("/study/other-version-or-nonsense-is-no-report",
            test_other_version_or_nonsense_is_no_report);
  test_add ("/study/estimated-lesson-is-made-anew-where-there-are-odds",
            test_estimated_lesson_is_made_anew_where_there_are_odds);
  test_add ("/study/review-works-where-it-cannot-be-kept",
            test_review_works_where_it_cannot_be_kept);
  test_add ("/study/released-file-opens", test_released_file_opens);
  test_add ("/study/cancelling-stops-the-work", test_cancelling_stops_the_work);
  test_add ("/study/listing-is-newest-first-and-drops-deleted-games",
            test_listing_is_newest_first_and_drops_deleted_games);
  test_add ("/study/game-and-its-kept-lines-have-one-report",
            test_game_and_its_kept_lines_have_one_report);

  return g_test_run ();
}
