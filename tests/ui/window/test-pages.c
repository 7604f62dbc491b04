#include "game-grid.h"
#include "game-page-stack.h"
#include "test-session-support.h"
#include "test-support.h"
#include "test-widgets.h"

static GameSession *
start_session (void)
{
  g_autoptr (GSettings) settings = test_settings_new ();

  return test_session_new (settings, "--seed 1");
}

/* Opens a page of a type with this name, which holds one button. */
static GamePage *
open_page (GtkWidget *window, const char *name)
{
  GType type = g_type_from_name (name);
  GamePage *page;

  if (type == G_TYPE_INVALID)
    type = g_type_register_static_simple (GAME_TYPE_PAGE, name, sizeof (GamePageClass), NULL,
                                          sizeof (GamePage), NULL, 0);

  page = g_object_new (type, "title", name, "content", gtk_button_new_with_label (name), NULL);
  game_page_stack_push (game_page_stack_find (window), page);

  return page;
}

static GamePage *
get_page (GtkWidget *window)
{
  return game_page_stack_get_page (game_page_stack_find (window));
}

static void
test_hidden_game_stays_as_it_was (void)
{
  g_autoptr (GameSession) session = start_session ();
  GtkWidget *window = test_window_show (session, 360, 400);
  GameBoard *board = game_session_get_board (session);
  GameAutoplay *autoplay = game_session_get_autoplay (session);
  GameState before;

  game_autoplay_start (autoplay);
  iterate_until (game_board_get_state (board)->moves > 1);
  game_board_undo (board);
  game_autoplay_start (autoplay);
  before = *game_board_get_state (board);

  open_page (window, "TestFirstPage");
  g_assert_true (gtk_window_get_focus (GTK_WINDOW (window)) ==
                 test_find_first (GTK_WIDGET (get_page (window)), GTK_TYPE_BUTTON));

  for (const char *const *action = (const char *[]){ "win.undo", "win.redo", "win.autoplay", NULL };
       *action != NULL; action++)
    {
      gtk_widget_activate_action (window, *action, NULL);
      g_assert_cmpuint (game_board_get_state (board)->moves, ==, before.moves);
      g_assert_false (game_autoplay_is_running (autoplay));
    }

  for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
    gtk_widget_activate_action (window, "win.move", "s", game_direction_get_name (direction));

  gtk_widget_activate_action (window, "win.back", NULL);
  g_assert_null (get_page (window));
  g_assert_true (GAME_IS_GRID (gtk_window_get_focus (GTK_WINDOW (window))));
  g_assert_true (game_position_equal (&game_board_get_state (board)->position, &before.position));

  gtk_widget_activate_action (window, "win.undo", NULL);
  g_assert_cmpuint (game_board_get_state (board)->moves, ==, before.moves - 1);
  test_window_close (window);
}

static void
test_pages_do_not_pile_up (void)
{
  g_autoptr (GameSession) session = start_session ();
  GtkWidget *window = test_window_show (session, 360, 400);
  GamePage *first = open_page (window, "TestFirstPage");

  open_page (window, "TestSecondPage");
  open_page (window, "TestSecondPage");
  g_assert_false (gtk_widget_get_mapped (GTK_WIDGET (first)));

  gtk_widget_activate_action (window, "win.back", NULL);
  g_assert_true (get_page (window) == first);
  test_window_close (window);
}

static void
test_another_game_closes_the_pages (void)
{
  g_autoptr (GameSession) session = start_session ();
  GtkWidget *window = test_window_show (session, 900, 400);
  GamePage *page;

  open_page (window, "TestFirstPage");
  page = open_page (window, "TestSecondPage");
  test_wait_for_frame (window);
  g_assert_cmpint (gtk_widget_get_width (test_find_first (GTK_WIDGET (page), GTK_TYPE_BUTTON)), <=,
                   640);

  gtk_widget_activate_action (window, "win.new-game", NULL);
  iterate_until (get_page (window) == NULL);
  test_window_close (window);
}

int
main (int argc, char **argv)
{
  test_init_with_display (&argc, &argv);

  test_add ("/pages/hidden-game-stays-as-it-was", test_hidden_game_stays_as_it_was);
  test_add ("/pages/do-not-pile-up", test_pages_do_not_pile_up);
  test_add ("/pages/another-game-closes-them", test_another_game_closes_the_pages);

  return g_test_run ();
}
