#include "game-grid.h"
#include "game-lesson-boards.h"
#include "game-review-dialog.h"
#include "game-risk-chart.h"
#include "test-reports.h"
#include "test-session-support.h"
#include "test-support.h"
#include "test-widgets.h"

static GameSession *
start_session (void)
{
  g_autoptr (GSettings) settings = test_settings_new ();

  return test_session_new (settings, "");
}

/* Shows this report as that of a stored game, and waits for it. */
static GtkWidget *
show_report (GameSession *session, const GameLessons *report, int width, int height)
{
  g_autoptr (GameHistory) history = test_store_game ("game", report->n_moves, (GameMetadata){ 0 });
  GtkWidget *dialog;
  GtkWidget *chart;

  game_kept_lessons_save ("game", history, report);

  dialog = GTK_WIDGET (game_review_dialog_new_with_id (session, history, "game"));
  chart = test_find_first (dialog, GAME_TYPE_RISK_CHART);
  gtk_window_set_default_size (GTK_WINDOW (dialog), width, height);
  gtk_window_present (GTK_WINDOW (dialog));
  iterate_until (gtk_widget_get_mapped (chart) && gtk_widget_get_width (chart) > 0);

  return dialog;
}

/* Shows the review of a game with five lessons. */
static GtkWidget *
show_review (GameSession *session, int width, int height)
{
  GameLessons report = test_report_make (40);

  for (guint i = 0; i < GAME_MAX_LESSONS; i++)
    test_report_add_lesson (&report, 8 * i, i == 0 ? TEST_TIDY : TEST_TIDIER);

  return show_report (session, &report, width, height);
}

static void
close_dialog (GtkWidget *dialog)
{
  g_object_add_weak_pointer (G_OBJECT (dialog), (gpointer *) &dialog);
  gtk_window_close (GTK_WINDOW (dialog));
  iterate_until (g_atomic_pointer_get (&dialog) == NULL);
}

static void
test_closing_with_the_focus_on_the_chart (void)
{
  g_autoptr (GameSession) session = start_session ();
  GtkWidget *dialog = show_review (session, 660, 680);
  GtkWidget *chart = test_find_first (dialog, GAME_TYPE_RISK_CHART);

  iterate_until (gtk_window_is_active (GTK_WINDOW (dialog)));
  gtk_widget_grab_focus (chart);
  iterate_until (gtk_widget_has_focus (chart));
  close_dialog (dialog);
}

/* The study takes seconds, and the first of its hundred steps shows while the main loop runs. */
static void
test_long_review_shows_progress_and_can_be_closed (void)
{
  g_autoptr (GameSession) session = start_session ();
  g_autoptr (GameHistory) history =
      test_play_randomly (test_fresh_setup (5, 5, GAME_RULES_CLASSIC, 1), G_MAXUINT);
  GtkWidget *dialog = GTK_WIDGET (game_review_dialog_new_with_id (session, history, "game"));
  GtkWidget *bar = test_find_first (dialog, GTK_TYPE_PROGRESS_BAR);
  GameStudy *study;
  GCancellable *progress;
  GameLessons report;

  g_object_get (dialog, "study", &study, NULL);
  g_object_get (study, "progress", &progress, NULL);
  gtk_window_present (GTK_WINDOW (dialog));
  iterate_until (gtk_progress_bar_get_fraction (GTK_PROGRESS_BAR (bar)) > 0);
  g_assert_true (gtk_widget_get_mapped (bar));
  g_assert_null (game_study_get_report (study));

  close_dialog (dialog);
  g_assert_true (g_cancellable_is_cancelled (progress));
  g_object_unref (study);

  /* The worker holds the last reference, and keeps nothing of its half-done work. */
  g_object_add_weak_pointer (G_OBJECT (progress), (gpointer *) &progress);
  g_object_unref (progress);
  iterate_until (g_atomic_pointer_get (&progress) == NULL);
  g_assert_false (game_kept_lessons_load ("game", history, &report));
}

/* Returns the one cell that is marked. */
static GameCell
find_mark (GtkWidget *grid)
{
  int row = -1;
  int column = -1;

  for (GtkWidget *square = gtk_widget_get_first_child (grid); square != NULL;
       square = gtk_widget_get_next_sibling (square))
    if (gtk_widget_has_css_class (square, "marked"))
      {
        g_assert_cmpint (row, ==, -1);
        gtk_grid_query_child (GTK_GRID (grid), square, &column, &row, NULL, NULL);
      }

  g_assert_cmpint (row, >=, 0);
  return (GameCell){ row, column };
}

static const GamePosition *
get_position (GameGrid *grid)
{
  return &game_board_get_state (game_grid_get_board (grid))->position;
}

static void
test_lesson_shows_both_slides_with_marks (void)
{
  g_autoptr (GameSession) session = start_session ();
  GtkWidget *dialog = show_review (session, 660, 680);
  g_autoptr (GPtrArray) grids =
      test_find_all (test_find_first (dialog, GAME_TYPE_LESSON_BOARDS), GAME_TYPE_GRID);

  assert_position (get_position (grids->pdata[0]), TEST_TIDY);
  assert_position (get_position (grids->pdata[1]), "2 4 4 4/1024 512 16 16/. . 128 ./. . . .");
  assert_position (get_position (grids->pdata[2]), ". . . ./4 2 . ./2 4 16 2/1024 512 128 16");
  g_assert_true (game_cell_equal (find_mark (grids->pdata[1]), (GameCell){ 1, 0 }));
  g_assert_true (game_cell_equal (find_mark (grids->pdata[2]), (GameCell){ 3, 0 }));

  g_object_set (test_find_first (dialog, GAME_TYPE_RISK_CHART), "selected", 4, NULL);
  assert_position (get_position (grids->pdata[0]), TEST_TIDIER);

  close_dialog (dialog);
}

static void
test_bad_luck_shows_its_tile (void)
{
  g_autoptr (GameSession) session = start_session ();
  g_autoptr (GameHistory) history = test_store_game ("game", 40, (GameMetadata){ 0 });
  GameState after = game_history_get_state_at (history, 31);
  GameLessons report = test_report_make (40);
  GtkWidget *dialog;
  GtkWidget *grid;

  report.story = GAME_STORY_BAD_LUCK;
  report.turning_move = 30;
  dialog = show_report (session, &report, 660, 680);
  grid = test_find_first (dialog, GAME_TYPE_GRID);

  g_assert_true (gtk_widget_get_mapped (grid));
  g_assert_true (game_position_equal (get_position (GAME_GRID (grid)), &after.position));
  g_assert_true (
      game_cell_equal (find_mark (grid), game_history_get_turn (history, 30)->tiles.cells[0]));
  close_dialog (dialog);
}

static void
assert_boards_are_side_by_side (GtkWidget *dialog, GtkTextDirection direction)
{
  g_autoptr (GPtrArray) grids =
      test_find_all (test_find_first (dialog, GAME_TYPE_LESSON_BOARDS), GAME_TYPE_GRID);
  graphene_rect_t first;
  graphene_rect_t second;
  gboolean is_ltr = direction == GTK_TEXT_DIR_LTR;

  test_wait_for_frame (dialog);
  g_assert_true (gtk_widget_compute_bounds (grids->pdata[is_ltr ? 1 : 2], dialog, &first));
  g_assert_true (gtk_widget_compute_bounds (grids->pdata[is_ltr ? 2 : 1], dialog, &second));

  g_assert_cmpfloat (first.origin.y, ==, second.origin.y);
  g_assert_cmpfloat (first.size.width, >=, 120);
  g_assert_cmpfloat (first.origin.x, >, 0);
  g_assert_cmpfloat (first.origin.x + first.size.width, <, second.origin.x);
  g_assert_cmpfloat (second.origin.x + second.size.width, <, 360);
  g_assert_cmpint (gtk_widget_get_width (dialog), <=, 360);
  g_assert_cmpint (gtk_widget_get_height (dialog), <=, 400);
}

static void
test_small_screen_in_both_directions (void)
{
  g_autoptr (GameSession) session = start_session ();

  for (GtkTextDirection direction = GTK_TEXT_DIR_RTL; direction >= GTK_TEXT_DIR_LTR; direction--)
    {
      GtkWidget *dialog;

      gtk_widget_set_default_direction (direction);
      dialog = show_review (session, 360, 400);
      assert_boards_are_side_by_side (dialog, direction);
      close_dialog (dialog);
    }
}

int
main (int argc, char **argv)
{
  test_init_with_display (&argc, &argv);

  test_add ("/review-dialog/closing-with-the-focus-on-the-chart",
            test_closing_with_the_focus_on_the_chart);
  test_add ("/review-dialog/long-review-shows-progress-and-can-be-closed",
            test_long_review_shows_progress_and_can_be_closed);
  test_add ("/review-dialog/lesson-shows-both-slides-with-marks",
            test_lesson_shows_both_slides_with_marks);
  test_add ("/review-dialog/bad-luck-shows-its-tile", test_bad_luck_shows_its_tile);
  test_add ("/review-dialog/small-screen-in-both-directions", test_small_screen_in_both_directions);

  return g_test_run ();
}
