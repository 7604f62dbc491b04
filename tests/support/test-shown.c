#include "test-shown.h"

#include "game-board-view.h"
#include "game-window.h"
#include "test-session-support.h"
#include "test-support.h"

Shown *
shown_new (const char *options, int width, int height)
{
  g_autoptr (GSettings) settings = test_settings_new ();
  Shown *shown = g_new0 (Shown, 1);

  g_settings_set_int (settings, "window-width", width);
  g_settings_set_int (settings, "window-height", height);
  shown->session = test_session_new (settings, options);
  shown->board = game_session_get_board (shown->session);
  shown->window = GTK_WIDGET (game_window_new (NULL, shown->session));
  shown->view = test_find_first (shown->window, GAME_TYPE_BOARD_VIEW);
  shown->grid = test_find_first (shown->window, GAME_TYPE_GRID);

  gtk_window_present (GTK_WINDOW (shown->window));
  iterate_until (gtk_widget_get_mapped (shown->grid) && gtk_widget_get_width (shown->grid) > 0);

  return shown;
}

void
shown_free (Shown *shown)
{
  test_window_close (shown->window);
  g_assert_finalize_object (shown->session);
  g_free (shown);
}
