#include "game-drill-page.h"
#include "game-grid.h"
#include "game-index.h"
#include "game-page-stack.h"
#include "game-practice-page.h"
#include "game-stage-page.h"
#include "test-pupil.h"
#include "test-reports.h"
#include "test-session-support.h"
#include "test-support.h"
#include "test-widgets.h"

static GtkWidget *
show_practice (GameSession *session)
{
  GtkWidget *window = test_window_show (session, 360, 400);

  game_page_stack_push (game_page_stack_find (window),
                        game_practice_page_new (session, NULL, GAME_RULES_CLASSIC));
  return window;
}

static void
assert_practice_says (GameSession *session, const char *text)
{
  GtkWidget *window = show_practice (session);

  iterate_until (test_find_label (window, text));
  test_window_close (window);
}

static void
test_lessons_come_and_go_with_their_games (void)
{
  g_autoptr (GSettings) settings = test_settings_new ();
  g_autoptr (GameSession) session = test_session_new (settings, "");

  assert_practice_says (session, "Nothing to practise yet");

  test_store_reviewed_game ("first", TEST_TIDY, (GameMetadata){ 0 });
  test_store_reviewed_game ("second", TEST_TIDIER, (GameMetadata){ .assists = GAME_ASSIST_HINT });
  assert_practice_says (session, "2 boards to go");

  g_assert_true (game_session_delete (session, "first", NULL));
  assert_practice_says (session, "1 board to go");
}

static void
test_game_from_a_file_waits_until_it_is_claimed (void)
{
  g_autoptr (GameSession) session = test_start ("");

  test_store_reviewed_game ("opened", TEST_TIDY, (GameMetadata){ .from_file = TRUE });
  assert_practice_says (session, "Nothing to practise yet");

  game_session_resume (session, "opened");
  test_wait (session);
  game_scoreboard_count_as_mine (game_session_get_scoreboard (session));
  assert_practice_says (session, "1 board to go");
}

static void
test_lesson_of_a_game_and_its_kept_line_is_asked_once (void)
{
  g_autoptr (GameSession) session = test_start ("");

  test_store_reviewed_game ("game", TEST_TIDY, (GameMetadata){ 0 });
  test_store_reviewed_game ("game" GAME_KEPT_LINE_MARK "1", TEST_TIDY, (GameMetadata){ 0 });
  assert_practice_says (session, "1 board to go");
}

static GameGrid *
find_grid (GtkWidget *window)
{
  GamePage *page = game_page_stack_get_page (game_page_stack_find (window));

  return GAME_GRID (test_find_first (GTK_WIDGET (page), GAME_TYPE_GRID));
}

static void
test_answer_fits_and_leaves_no_trace (void)
{
  g_autoptr (GameSession) session = test_start ("");
  GameLibrary *library = game_session_get_library (session);
  const GameHistory *current = game_board_get_history (game_session_get_board (session));
  g_autoptr (GameHistory) before = game_history_copy (current);
  GtkWidget *window;
  GtkWidget *mark;
  graphene_rect_t button;

  test_store_reviewed_game ("game", TEST_TIDY, (GameMetadata){ 0 });
  window = show_practice (session);
  iterate_until (test_find_label (window, "1 board to go"));
  gtk_widget_activate_action (gtk_window_get_focus (GTK_WINDOW (window)), "win.move", "s", "up");
  iterate_until (test_find_label (window, "Take It Back"));
  test_wait_for_frame (window);

  /* The arrows on the board's rim show the slide. */
  mark = gtk_widget_get_next_sibling (GTK_WIDGET (find_grid (window)));
  g_assert_true (gtk_widget_get_mapped (mark));
  g_assert_cmpstr (gtk_widget_get_css_name (mark), ==, "mark");
  g_assert_cmpstr (gtk_image_get_icon_name (GTK_IMAGE (mark)), ==, "game-up-symbolic");

  button = test_get_bounds (gtk_window_get_focus (GTK_WINDOW (window)));
  g_assert_cmpfloat (button.origin.y + button.size.height, <=, 400);
  test_window_close (window);

  game_library_refresh (library);
  iterate_until (game_library_get_scan (library) == NULL);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (library)), ==, 1);
  g_assert_true (game_history_equal (before, current));
  g_assert_cmpint (current->metadata.assists, ==, 0);
}

static void
press_button (GtkWidget *window)
{
  g_signal_emit_by_name (gtk_window_get_focus (GTK_WINDOW (window)), "clicked");
}

/* Tries the slides in the engine's order, and takes back those that are wrong. */
static void
make_right_slide (GtkWidget *window)
{
  GameGrid *grid = find_grid (window);
  GamePosition before = *game_grid_get_position (grid);
  GameEstimate estimate;

  game_estimate_compute (&estimate, &before, GAME_RULES_CLASSIC, GAME_EFFORT_QUICK, NULL);

  for (guint i = 0; i < estimate.n_legal; i++)
    {
      gtk_widget_activate_action (GTK_WIDGET (grid), "win.move", "s",
                                  game_direction_get_name (estimate.ranking[i]));
      iterate_until (!game_position_equal (&before, game_grid_get_position (grid)));

      if (!test_find_label (window, "Take It Back"))
        return;

      press_button (window);
    }

  g_assert_not_reached ();
}

static void
test_course_is_played_to_its_end_and_leaves_only_progress (void)
{
  g_autoptr (GameSession) session = test_start ("");
  GSettings *settings = game_session_get_settings (session);
  GameLibrary *library = game_session_get_library (session);
  GtkWidget *window = test_window_show (session, 360, 400);
  GtkStack *pages = game_page_stack_find (window);
  g_autofree char *names = NULL;
  g_auto (GStrv) finished = NULL;

  g_settings_set_strv (settings, "finished-stages", (const char *[]){ "finish", "corner", NULL });
  game_page_stack_push (pages, game_stage_page_new (session, game_course_find_stage ("recover")));

  while (!test_find_label (window, "Back to the Game"))
    if (GTK_IS_BUTTON (gtk_window_get_focus (GTK_WINDOW (window))))
      press_button (window);
    else
      make_right_slide (window);

  g_assert_nonnull (test_find_label (window, "You made the 2048!"));
  gtk_check_button_set_active (
      GTK_CHECK_BUTTON (
          test_find_first (GTK_WIDGET (game_page_stack_get_page (pages)), GTK_TYPE_CHECK_BUTTON)),
      TRUE);
  g_assert_true (g_settings_get_boolean (settings, "warn"));
  press_button (window);
  g_assert_null (game_page_stack_get_page (pages));
  test_window_close (window);

  finished = g_settings_get_strv (settings, "finished-stages");
  names = g_strjoinv (" ", finished);
  g_assert_cmpstr (names, ==, "corner recover finish");

  game_library_refresh (library);
  iterate_until (game_library_get_scan (library) == NULL);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (library)), ==, 0);
}

static void
test_stage_is_turned_to_the_corner_of_recent_games (void)
{
  g_autoptr (GameSession) session = NULL;
  g_autoptr (GPtrArray) games = test_pupil_collect (
      &(TestPupil){ 1U << GAME_HABIT_CORNER, GAME_SYMMETRY_MIRROR }, 3, FALSE, 1);
  g_autofree char *store = g_build_filename (g_get_user_data_dir (), "twenty48", NULL);
  GtkWidget *window;

  for (guint i = 0; i < games->len; i++)
    {
      g_autofree char *name = g_strdup_printf ("game-%u", i);
      g_autofree char *path = game_index_get_path (store, name);

      g_free (test_write_game (path, games->pdata[i]));
    }

  session = test_start ("");
  window = test_window_show (session, 360, 400);
  game_page_stack_push (game_page_stack_find (window),
                        game_stage_page_new (session, game_course_find_stage ("corner")));
  iterate_until (
      game_position_get (game_grid_get_position (find_grid (window)), (GameCell){ 0, 3 }) == 5);

  press_button (window);
  g_assert_cmpuint (
      game_position_get (game_grid_get_position (find_grid (window)), (GameCell){ 0, 3 }), ==, 8);
  test_window_close (window);
}

static void
test_long_solve_is_cancelled_or_left (void)
{
  g_autoptr (GameSession) session = test_start ("");
  GtkWidget *window = test_window_show (session, 360, 400);
  GtkStack *pages = game_page_stack_find (window);
  GamePosition opening = test_position (". . ./2 . ./. . 2");
  GamePage *page = game_drill_page_new (session, &opening);
  GtkWidget *bar = test_find_first (GTK_WIDGET (page), GTK_TYPE_PROGRESS_BAR);

  game_page_stack_push (pages, page);
  iterate_until (test_find_label (window, "Cancel"));
  g_signal_emit_by_name (test_find_first (gtk_widget_get_parent (bar), GTK_TYPE_BUTTON), "clicked");
  iterate_until (game_page_stack_get_page (pages) == NULL);

  page = game_drill_page_new (session, &opening);
  g_object_add_weak_pointer (G_OBJECT (page), (gpointer *) &page);
  game_page_stack_push (pages, page);
  game_page_stack_pop (pages);
  iterate_until (page == NULL);
  test_window_close (window);
}

int
main (int argc, char **argv)
{
  test_init_with_display (&argc, &argv);

  test_add ("/learn-pages/lessons-come-and-go-with-their-games",
            test_lessons_come_and_go_with_their_games);
  test_add ("/learn-pages/game-from-a-file-waits-until-it-is-claimed",
            test_game_from_a_file_waits_until_it_is_claimed);
  test_add ("/learn-pages/lesson-of-a-game-and-its-kept-line-is-asked-once",
            test_lesson_of_a_game_and_its_kept_line_is_asked_once);
  test_add ("/learn-pages/answer-fits-and-leaves-no-trace", test_answer_fits_and_leaves_no_trace);
  test_add ("/learn-pages/course-is-played-to-its-end-and-leaves-only-progress",
            test_course_is_played_to_its_end_and_leaves_only_progress);
  test_add ("/learn-pages/stage-is-turned-to-the-corner-of-recent-games",
            test_stage_is_turned_to_the_corner_of_recent_games);
  test_add ("/learn-pages/long-solve-is-cancelled-or-left", test_long_solve_is_cancelled_or_left);

  return g_test_run ();
}
