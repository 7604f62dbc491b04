#include "bench-support.h"
#include "game-games-dialog.h"
#include "game-summary-row.h"
#include "game-window.h"
#include "test-session-support.h"
#include "test-support.h"
#include "test-widgets.h"

#define N_RUNS 9

static gboolean
has_rows_on_screen (GtkWindow *dialog)
{
  GtkWidget *row = test_find_first (GTK_WIDGET (dialog), GAME_TYPE_SUMMARY_ROW);

  return row != NULL && gtk_widget_get_mapped (row) && gtk_widget_get_width (row) > 0;
}

/* From the request to the end of the first frame that shows games. */
static double
time_opening (GameSession *session, GtkWindow *window)
{
  gint64 start = g_get_monotonic_time ();
  GtkWindow *dialog = game_games_dialog_new (session);
  double elapsed;

  game_dialog_present (dialog, window);
  iterate_until (has_rows_on_screen (dialog));
  elapsed = bench_get_ms_since (start);

  gtk_window_destroy (dialog);
  test_wait_for_frame (GTK_WIDGET (window));

  return elapsed;
}

static void
test_opening (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "twenty48", NULL);
  g_autoptr (GSettings) settings = test_settings_new ();
  g_autoptr (GameSession) session = NULL;
  double samples[N_RUNS];
  GtkWindow *window;
  gint64 start;

  bench_fill_store (folder);
  start = g_get_monotonic_time ();
  game_listing_free (game_index_list (folder, NULL));
  g_test_message ("Building a lost index of 10,000 games: %.0f ms", bench_get_ms_since (start));

  session = test_session_new (settings, "");
  window = game_window_new (NULL, session);
  gtk_window_present (window);
  test_wait_for_frame (GTK_WIDGET (window));

  g_test_message ("Past Games with 10,000 games, the first time: %.0f ms",
                  time_opening (session, window));
  for (int i = 0; i < N_RUNS; i++)
    samples[i] = time_opening (session, window);
  bench_report ("Past Games with 10,000 games, again", samples, N_RUNS, "ms");

  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  test_init_with_display (&argc, &argv);

  test_add ("/games-dialog/opening", test_opening);

  return g_test_run ();
}
