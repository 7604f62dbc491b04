#include "bench-support.h"
#include "game-settings.h"
#include "game-window.h"
#include "test-session-support.h"
#include "test-support.h"
#include "test-widgets.h"

#include <malloc.h>

#define N_ANIMATED_MOVES 40
#define FRAMES_PER_MOVE 7
#define N_MOVES 100000
#define N_RESIZES 200

static GtkWidget *
show (GameSession *session)
{
  GtkWindow *window = game_window_new (NULL, session);

  gtk_window_present (window);
  for (int i = 0; i < 20; i++)
    test_wait_for_frame (GTK_WIDGET (window));

  return GTK_WIDGET (window);
}

static void
move (GameSession *session, GRand *random)
{
  GameBoard *board = game_session_get_board (session);

  while (!game_board_play (board, g_rand_int_range (random, 0, GAME_N_DIRECTIONS)))
    if (game_board_is_over (board))
      {
        game_session_new_game (session, NULL);
        test_wait (session);
      }
}

/* Each move follows as the last one's animation ends, so that every frame has moving tiles. */
static void
time_frames (int side, gboolean maximized)
{
  g_autoptr (GSettings) settings = test_settings_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree char *options = g_strdup_printf ("--size %d --seed 1", side);
  g_autoptr (GameSession) session = test_session_new (settings, options);
  GtkWidget *window;
  gint64 start;

  for (int i = 0; i < side * side * side; i++)
    move (session, random);

  g_settings_set_boolean (settings, "window-maximized", maximized);
  window = show (session);
  start = g_get_monotonic_time ();

  for (int i = 0; i < N_ANIMATED_MOVES * FRAMES_PER_MOVE; i++)
    {
      if (i % FRAMES_PER_MOVE == 0)
        move (session, random);
      test_wait_for_frame (window);
    }

  g_test_message ("Animation on %dx%d in %d by %d pixels: %.1f frames a second", side, side,
                  gtk_widget_get_width (window), gtk_widget_get_height (window),
                  N_ANIMATED_MOVES * FRAMES_PER_MOVE * 1000 / bench_get_ms_since (start));
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
bench_frames (void)
{
  for (int maximized = FALSE; maximized <= TRUE; maximized++)
    for (int side = 4; side <= 16; side *= 2)
      time_frames (side, maximized);
}

static void
report_heap (GtkWidget *window, const char *when)
{
  struct mallinfo2 heap;

  test_wait_for_frame (window);
  heap = mallinfo2 ();
  g_test_message ("Heap %s: %.1f MB", when, (double) (heap.uordblks + heap.hblkhd) / (1 << 20));
}

static void
resize_repeatedly (GtkWidget *window, GSettings *settings)
{
  for (int i = 0; i < N_RESIZES; i++)
    {
      guint8 side = 2 + i % 15;

      game_settings_set_size_and_rules (settings, (GameSize){ side, side }, GAME_RULES_CLASSIC);
      test_wait_for_frame (window);
    }
}

static void
bench_memory (void)
{
  g_autoptr (GSettings) settings = test_settings_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  g_autoptr (GameSession) session = test_session_new (settings, "--size 8 --seed 1");
  GtkWidget *window = show (session);

  for (int i = 1; i <= N_MOVES; i++)
    {
      move (session, random);
      if (i % 100 == 0)
        test_wait_for_frame (window);
      if (i == N_MOVES / 10)
        report_heap (window, "after 10,000 moves");
    }

  report_heap (window, "after 100,000 moves");
  resize_repeatedly (window, settings);
  report_heap (window, "after 200 changes of size");
  resize_repeatedly (window, settings);
  report_heap (window, "after 400 changes of size");

  gtk_window_destroy (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  test_init_with_display (&argc, &argv);

  test_add ("/window/frames", bench_frames);
  test_add ("/window/memory", bench_memory);

  return g_test_run ();
}
