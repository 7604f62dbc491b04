#include "bench-support.h"
#include "game-index.h"
#include "game-library-page.h"
#include "game-page-stack.h"
#include "game-summary-row.h"
#include "game-window.h"
#include "test-session-support.h"
#include "test-support.h"
#include "test-widgets.h"

#define N_RUNS 9

static gboolean
has_rows_on_screen (GtkWidget *page)
{
  GtkWidget *row = test_find_first (page, GAME_TYPE_SUMMARY_ROW);

  return row != NULL && gtk_widget_get_mapped (row) && gtk_widget_get_width (row) > 0;
}

static gboolean
has_every_game (GtkWidget *page)
{
  g_autoptr (GPtrArray) views = test_find_all (page, GTK_TYPE_LIST_VIEW);

  for (guint i = 0; i < views->len; i++)
    if (g_list_model_get_n_items (G_LIST_MODEL (gtk_list_view_get_model (views->pdata[i]))) ==
        BENCH_N_GAMES)
      return TRUE;

  return FALSE;
}

typedef struct
{
  GtkWidget *page;
  gint64 start;
  double shown_ms;
} Opening;

static void
on_painted (Opening *opening)
{
  if (opening->shown_ms == 0 && has_rows_on_screen (opening->page))
    opening->shown_ms = bench_get_ms_since (opening->start);
}

/* From the request to the end of the first frame that shows games, and until all can be reached. */
static void
time_opening (GameSession *session, GtkWindow *window, double *shown_ms, double *complete_ms)
{
  gint64 start = g_get_monotonic_time ();
  GtkWidget *page = GTK_WIDGET (game_library_page_new (session, GAME_LIBRARY_TAB_GAMES));
  Opening opening = { page, start };
  GtkStack *pages = game_page_stack_find (GTK_WIDGET (window));
  GdkFrameClock *clock;

  game_page_stack_push (pages, GAME_PAGE (page));
  clock = gtk_widget_get_frame_clock (page);
  g_signal_connect_data (clock, "paint", G_CALLBACK (on_painted), &opening, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  iterate_until (opening.shown_ms > 0 && has_every_game (page));
  g_signal_handlers_disconnect_by_data (clock, &opening);
  *shown_ms = opening.shown_ms;
  *complete_ms = bench_get_ms_since (start);

  game_page_stack_pop (pages);
  test_wait_for_frame (GTK_WIDGET (window));
}

static void
test_opening (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "twenty48", NULL);
  g_autoptr (GSettings) settings = test_settings_new ();
  g_autoptr (GameSession) session = NULL;
  double shown[N_RUNS];
  double complete[N_RUNS];
  GtkWindow *window;
  gint64 start;

  bench_fill_store (folder);
  start = g_get_monotonic_time ();
  game_listing_free (game_index_list (folder, NULL, NULL));
  g_test_message ("Building a lost index of 10,000 games: %.0f ms", bench_get_ms_since (start));

  start = g_get_monotonic_time ();
  game_listing_free (game_index_list (folder, NULL, NULL));
  g_test_message ("Listing 10,000 games: %.0f ms", bench_get_ms_since (start));

  session = test_session_new (settings, "");

  /* The store has no slots, so the session searches for the last game. Its arrival closes the
   * page. */
  iterate_until (game_session_get_loading (session) == NULL);

  window = game_window_new (NULL, session);
  gtk_window_present (window);
  test_wait_for_frame (GTK_WIDGET (window));

  /* That game is over, so the window has started a scan to rank it. */
  iterate_until (game_library_get_scan (game_session_get_library (session)) == NULL);

  for (int i = 0; i < N_RUNS; i++)
    time_opening (session, window, &shown[i], &complete[i]);

  g_test_message ("Past Games with 10,000 games, shown the first time: %.0f ms", shown[0]);
  bench_report ("Past Games with 10,000 games, shown", shown, N_RUNS, "ms");
  bench_report ("Past Games with 10,000 games, complete", complete, N_RUNS, "ms");

  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  test_init_with_display (&argc, &argv);

  test_add ("/past-games/opening", test_opening);

  return g_test_run ();
}
