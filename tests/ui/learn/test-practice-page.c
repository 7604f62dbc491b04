#include "game-page-stack.h"
#include "game-practice-page.h"
#include "test-reports.h"
#include "test-session-support.h"
#include "test-support.h"
#include "test-widgets.h"

static gboolean
shows (GtkWidget *window, const char *start)
{
  g_autoptr (GPtrArray) labels = test_find_all (window, GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++)
    if (gtk_widget_get_mapped (labels->pdata[i]) &&
        g_str_has_prefix (gtk_label_get_text (labels->pdata[i]), start))
      return TRUE;

  return FALSE;
}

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

  iterate_until (shows (window, text));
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

static void
test_answer_fits_and_leaves_no_trace (void)
{
  g_autoptr (GameSession) session = test_start ("");
  GameLibrary *library = game_session_get_library (session);
  const GameHistory *current = game_board_get_history (game_session_get_board (session));
  g_autoptr (GameHistory) before = game_history_copy (current);
  GtkWidget *window;
  graphene_rect_t button;

  test_store_reviewed_game ("game", TEST_TIDY, (GameMetadata){ 0 });
  window = show_practice (session);
  iterate_until (shows (window, "1 board to go"));
  gtk_widget_activate_action (gtk_window_get_focus (GTK_WINDOW (window)), "win.move", "s", "up");
  iterate_until (shows (window, "Take It Back"));
  test_wait_for_frame (window);

  g_assert_true (
      gtk_widget_compute_bounds (gtk_window_get_focus (GTK_WINDOW (window)), window, &button));
  g_assert_cmpfloat (button.origin.y + button.size.height, <=, 400);
  test_window_close (window);

  game_library_refresh (library);
  iterate_until (game_library_get_scan (library) == NULL);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (library)), ==, 1);
  g_assert_true (game_history_equal (before, current));
  g_assert_cmpint (game_history_get_metadata (current)->assists, ==, 0);
}

int
main (int argc, char **argv)
{
  test_init_with_display (&argc, &argv);

  test_add ("/practice-page/lessons-come-and-go-with-their-games",
            test_lessons_come_and_go_with_their_games);
  test_add ("/practice-page/game-from-a-file-waits-until-it-is-claimed",
            test_game_from_a_file_waits_until_it_is_claimed);
  test_add ("/practice-page/lesson-of-a-game-and-its-kept-line-is-asked-once",
            test_lesson_of_a_game_and_its_kept_line_is_asked_once);
  test_add ("/practice-page/answer-fits-and-leaves-no-trace", test_answer_fits_and_leaves_no_trace);

  return g_test_run ();
}
