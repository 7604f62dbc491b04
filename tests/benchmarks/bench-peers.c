/* Times Twenty48 and two other 2048 games from the outside, by their pixels. */

#include "bench-support.h"
#include "input.h"
#include "test-run.h"
#include "test-support.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <glob.h>
#include <stdlib.h>

#define N_RUNS 5
#define N_KEYS 12
#define N_SCANLINES 8

#define MS G_TIME_SPAN_MILLISECOND
#define KEY_TIMEOUT_MS 400
#define START_TIMEOUT_MS 20000

typedef enum
{
  START,
  KEY,
  MEMORY,
  WAKE_UPS,
  N_FIGURES,
} Figure;

typedef struct
{
  const char *name;
  GStrv argv;
  const char *data_home; /* or NULL for an empty one */
  double figures[N_FIGURES][N_RUNS];
} Program;

/* A few lines of pixels across the middle of the active window. */
typedef struct
{
  gulong hash;
  gboolean is_drawn; /* it has more colours than a bare background and its frame */
} Glimpse;

static Display *display;

static Glimpse
glimpse (Extents window)
{
  g_autoptr (GHashTable) colors = g_hash_table_new (NULL, NULL);
  int width = window.width * 8 / 10;
  gulong hash = 0;

  for (int line = 0; line < N_SCANLINES && width > 0; line++)
    {
      XImage *image = XGetImage (display, DefaultRootWindow (display), window.x + window.width / 10,
                                 window.y + window.height * (20 + 9 * line) / 100, width, 1,
                                 AllPlanes, ZPixmap);

      for (int x = 0; x < width; x++)
        {
          hash = hash * 31 + XGetPixel (image, x, 0);
          if (g_hash_table_size (colors) < 3)
            g_hash_table_add (colors, GSIZE_TO_POINTER (XGetPixel (image, x, 0)));
        }

      XDestroyImage (image);
    }

  return (Glimpse){ hash, g_hash_table_size (colors) >= 3 };
}

/* A blocked slide may change nothing, and then does not count. */
static double
time_keys (void)
{
  static const char *const keys[] = { "Left", "Down", "Right", "Up" };
  Extents window = input_get_active_extents ();
  double latencies[N_KEYS];
  guint n_answered = 0;

  for (int i = 0; i < N_KEYS; i++)
    {
      gulong before = glimpse (window).hash;
      gint64 start = g_get_monotonic_time ();

      input_press (keys[i % 4]);
      while (glimpse (window).hash == before && bench_get_ms_since (start) < KEY_TIMEOUT_MS)
        g_usleep (MS / 2);

      if (bench_get_ms_since (start) < KEY_TIMEOUT_MS)
        latencies[n_answered++] = bench_get_ms_since (start);

      g_usleep (500 * MS);
    }

  g_assert_cmpuint (n_answered, >=, N_KEYS / 2);

  return bench_find_median (latencies, n_answered);
}

/* Adds up a field of the process's files in /proc that match the pattern. */
static double
add_up (GSubprocess *process, const char *pattern, const char *field)
{
  g_autofree char *path =
      g_build_filename ("/proc", g_subprocess_get_identifier (process), pattern, NULL);
  double sum = 0;
  glob_t files;

  g_assert_cmpint (glob (path, 0, NULL, &files), ==, 0);

  for (gsize i = 0; i < files.gl_pathc; i++)
    {
      g_autofree char *text = test_read_file (files.gl_pathv[i]);

      sum += g_ascii_strtod (strstr (text, field) + strlen (field), NULL);
    }

  globfree (&files);

  return sum;
}

static double
count_idle_wake_ups (GSubprocess *process)
{
  const char *field = "\nvoluntary_ctxt_switches:";
  double before;

  /* Long enough for GLib's idle worker threads to have gone. */
  g_usleep (16000 * MS);
  before = add_up (process, "task/*/status", field);
  g_usleep (2000 * MS);

  return add_up (process, "task/*/status", field) - before;
}

static void
measure (Program *program, guint run, gboolean is_full)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autofree char *empty = g_strdup_printf ("%s/data-%u", g_get_home_dir (), g_random_int ());
  g_autoptr (GSubprocess) process = NULL;
  gint64 start;

  /* Each program runs as it would for a player. */
  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME",
                                program->data_home != NULL ? program->data_home : empty, TRUE);
  g_subprocess_launcher_unsetenv (launcher, "GSK_RENDERER");
  g_subprocess_launcher_unsetenv (launcher, "GTK_A11Y");
  g_subprocess_launcher_unsetenv (launcher, "MALLOC_PERTURB_");

  start = g_get_monotonic_time ();
  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) program->argv, NULL);

  while (!glimpse (input_get_active_extents ()).is_drawn)
    {
      g_assert_cmpfloat (bench_get_ms_since (start), <, START_TIMEOUT_MS);
      g_usleep (MS);
    }

  program->figures[START][run] = bench_get_ms_since (start);
  g_usleep (1000 * MS);

  if (is_full)
    {
      program->figures[KEY][run] = time_keys ();
      program->figures[MEMORY][run] = add_up (process, "smaps_rollup", "\nPss:") / 1024;
    }

  /* It is slow to count, and the same each time. */
  if (is_full && run == 0)
    program->figures[WAKE_UPS][0] = count_idle_wake_ups (process);

  g_subprocess_force_exit (process);
  g_subprocess_wait (process, NULL, NULL);
  g_usleep (500 * MS);
}

static void
report (Program *program, Figure figure, const char *what, const char *unit)
{
  g_autofree char *title = g_strdup_printf ("%s, %s", program->name, what);

  bench_report (title, program->figures[figure], figure == WAKE_UPS ? 1 : N_RUNS, unit);
}

static void
bench_peers (void)
{
  g_autofree char *store = g_build_filename (g_get_user_data_dir (), "twenty48", NULL);
  g_auto (GStrv) ours = test_command ("twenty48");
  Program crowded = { "Twenty48 with 10,000 games", ours, g_get_user_data_dir () };
  Program programs[] = {
    { "Twenty48", ours },
    { "GNOME 2048", (char *[]){ "/usr/games/gnome-2048", NULL } },
    { "2048-Qt", (char *[]){ "/usr/games/2048-qt", NULL } },
  };

  bench_fill_store (store);

  /* An uncounted start fills the caches. Taking turns then spreads the machine's moods evenly. */
  for (gsize i = 0; i < G_N_ELEMENTS (programs); i++)
    measure (&programs[i], 0, FALSE);
  measure (&crowded, 0, FALSE);

  for (guint run = 0; run < N_RUNS; run++)
    {
      for (gsize i = 0; i < G_N_ELEMENTS (programs); i++)
        measure (&programs[i], run, TRUE);

      measure (&crowded, run, FALSE);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (programs); i++)
    {
      report (&programs[i], START, "start to first picture", "ms");
      report (&programs[i], KEY, "key to first changed pixel", "ms");
      report (&programs[i], MEMORY, "memory (PSS)", "MB");
      report (&programs[i], WAKE_UPS, "in two idle seconds", "wake-ups");
    }

  report (&crowded, START, "start to first picture", "ms");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  display = XOpenDisplay (NULL);

  test_add ("/peers/side-by-side", bench_peers);

  return g_test_run ();
}
