#include "game-grid.h"
#include "game-index.h"
#include "game-library-page.h"
#include "game-page-stack.h"
#include "test-pupil.h"
#include "test-reports.h"
#include "test-session-support.h"
#include "test-support.h"
#include "test-widgets.h"

static GameSession *
start_session (void)
{
  g_autoptr (GSettings) settings = test_settings_new ();

  return test_session_new (settings, "--seed 1");
}

/* The past game has the id "game", and the current one has moves too. */
static GameSession *
start_beside_a_past_game (void)
{
  GameSession *session;

  game_history_unref (test_store_game ("game", 10, (GameMetadata){ .played_at = 1 }));
  session = start_session ();
  test_play (session, 3);

  return session;
}

static GtkWidget *
show_tab (GameSession *session, GameLibraryTab tab)
{
  GtkWidget *window = test_window_show (session, 360, 400);

  game_page_stack_push (game_page_stack_find (window), game_library_page_new (session, tab));
  return window;
}

static void
test_empty_tabs_lead_to_the_game (void)
{
  g_autoptr (GameSession) session = start_session ();
  GtkWidget *window = show_tab (session, GAME_LIBRARY_TAB_GAMES);

  iterate_until (test_find_label (window, "Every game that you play") != NULL);
  test_click (window, "Statistics");
  g_assert_null (test_find_label (window, "Every game that you play"));
  g_assert_nonnull (test_find_label (window, "Your scores, wins and habits"));

  g_assert_true (gtk_widget_is_ancestor (test_find_label (window, "Start Playing"),
                                         gtk_window_get_focus (GTK_WINDOW (window))));
  test_click (window, "Start Playing");
  g_assert_true (GAME_IS_GRID (gtk_window_get_focus (GTK_WINDOW (window))));
  test_window_close (window);
}

static void
test_too_few_games_are_told (void)
{
  g_autoptr (GameSession) session = start_beside_a_past_game ();
  GtkWidget *window;

  window = show_tab (session, GAME_LIBRARY_TAB_GAMES);
  iterate_until (test_find_label (window, "Resume") != NULL);
  test_wait_for_frame (window);
  test_click (window, "Statistics");
  iterate_until (test_find_label (window, "Too few games") != NULL);

  /* The focus has come along. */
  test_wait_for_frame (window);
  g_assert_nonnull (
      gtk_widget_get_ancestor (gtk_window_get_focus (GTK_WINDOW (window)), GAME_TYPE_PAGE));
  test_window_close (window);
}

static void
test_other_game_resumes_while_the_current_is_deleted (void)
{
  g_autoptr (GameSession) session = start_beside_a_past_game ();
  GtkWidget *window;

  window = show_tab (session, GAME_LIBRARY_TAB_GAMES);
  iterate_until (test_find_label (window, "Current game") != NULL);
  g_assert_nonnull (
      gtk_widget_get_ancestor (gtk_window_get_focus (GTK_WINDOW (window)), GTK_TYPE_LIST_VIEW));
  gtk_widget_activate_action (test_find_first (window, GAME_TYPE_PAGE), "games.delete", NULL);
  g_assert_null (test_find_label (window, "Current game"));

  test_click (window, "Resume");
  test_wait (session);
  g_assert_cmpstr (game_session_get_game_id (session), ==, "game");

  test_list_games (session);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (game_session_get_library (session))),
                    ==, 1);
  test_window_close (window);
}

/* Stores the lost games of a player who has every habit but the corner. */
static void
store_games_without_a_corner (void)
{
  const TestPupil pupil = { .habits = TEST_ALL_HABITS & ~(1U << GAME_HABIT_CORNER) };
  g_autoptr (GPtrArray) games = test_pupil_collect (&pupil, 3, FALSE, 1);
  g_autofree char *store = g_build_filename (g_get_user_data_dir (), "twenty48", NULL);

  for (guint i = 0; i < games->len; i++)
    {
      g_autofree char *id = g_strdup_printf ("game%u", i);
      g_autofree char *path = game_index_get_path (store, id);
      GameLessons none = test_report_make (game_history_get_length (games->pdata[i]));

      ((GameHistory *) games->pdata[i])->metadata = (GameMetadata){ .played_at = 1000 + i };
      g_free (test_write_game (path, games->pdata[i]));
      game_kept_lessons_save (id, games->pdata[i], &none);
    }
}

static void
keep_stage (GSimpleAction *action, GVariant *name, gpointer stage)
{
  g_string_assign (stage, g_variant_get_string (name, NULL));
}

static void
test_diagnosis_leads_to_its_stage (void)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GString) stage = g_string_new (NULL);
  g_autoptr (GameSession) session = NULL;
  GtkWidget *window;

  store_games_without_a_corner ();
  session = start_session ();
  window = show_tab (session, GAME_LIBRARY_TAB_STATISTICS);
  g_action_map_add_action_entries (G_ACTION_MAP (actions),
                                   &(GActionEntry){ "learn-stage", keep_stage, "s" }, 1, stage);
  gtk_widget_insert_action_group (window, "app", G_ACTION_GROUP (actions));

  iterate_until (test_find_label (window, "Learn next: Keep the corner") != NULL);
  test_click (window, "Keep the corner");
  g_assert_cmpstr (stage->str, ==, "corner");

  g_string_truncate (stage, 0);
  test_click (window, "Past Games");
  test_click (window, "Review");
  iterate_until (test_find_label (window, "Example") != NULL);
  g_assert_nonnull (test_find_label (window, "Your largest tile"));
  test_click (window, "Learn This Habit");
  g_assert_cmpstr (stage->str, ==, "corner");
  test_window_close (window);
}

int
main (int argc, char **argv)
{
  test_init_with_display (&argc, &argv);

  test_add ("/library-page/empty-tabs-lead-to-the-game", test_empty_tabs_lead_to_the_game);
  test_add ("/library-page/too-few-games-are-told", test_too_few_games_are_told);
  test_add ("/library-page/other-game-resumes-while-the-current-is-deleted",
            test_other_game_resumes_while_the_current_is_deleted);
  test_add ("/library-page/diagnosis-leads-to-its-stage", test_diagnosis_leads_to_its_stage);

  return g_test_run ();
}
