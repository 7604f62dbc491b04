/* Times Twenty48, a bare GtkGrid and other 2048 games from the outside, by their pixels.
 * TWENTY48_OTHER_BUILD may name another build's program, which then takes part too. */

#include "bench-support.h"
#include "input.h"
#include "test-support.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <glob.h>
#include <stdlib.h>

#define N_RUNS 9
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

static const struct
{
  const char *name;
  const char *unit;
} figures[N_FIGURES] = {
  [START] = { "start to first picture", "ms" },
  [KEY] = { "key to first changed pixel", "ms" },
  [MEMORY] = { "memory (PSS)", "MB" },
  [WAKE_UPS] = { "in five idle seconds", "wake-ups" },
};

typedef struct
{
  const char *name;
  const char *path;
  const char *data_home; /* or NULL for an empty one */
  double samples[N_FIGURES][N_RUNS];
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

  /* GLib looks for a monitored folder that is missing every four seconds. */
  g_usleep (5000 * MS);

  return add_up (process, "task/*/status", field) - before;
}

static void
measure (Program *program, guint run, gboolean is_full)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autofree char *empty = g_strdup_printf ("%s/data-%u", g_get_home_dir (), g_random_int ());
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GError) error = NULL;
  gint64 start;

  /* Each program runs as it would for a player. */
  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME",
                                program->data_home != NULL ? program->data_home : empty, TRUE);
  g_subprocess_launcher_unsetenv (launcher, "GSK_RENDERER");
  g_subprocess_launcher_unsetenv (launcher, "GTK_A11Y");
  g_subprocess_launcher_unsetenv (launcher, "MALLOC_PERTURB_");

  start = g_get_monotonic_time ();
  process = g_subprocess_launcher_spawn (launcher, &error, program->path, NULL);
  g_assert_no_error (error);

  while (!glimpse (input_get_active_extents ()).is_drawn)
    {
      g_assert_cmpfloat (bench_get_ms_since (start), <, START_TIMEOUT_MS);
      g_usleep (MS);
    }

  program->samples[START][run] = bench_get_ms_since (start);
  g_usleep (1000 * MS);

  if (is_full)
    {
      program->samples[KEY][run] = time_keys ();
      program->samples[MEMORY][run] = add_up (process, "smaps_rollup", "\nPss:") / 1024;
    }

  /* It is slow to count, and the same each time. */
  if (is_full && run == 0)
    program->samples[WAKE_UPS][0] = count_idle_wake_ups (process);

  g_subprocess_force_exit (process);
  g_subprocess_wait (process, NULL, NULL);
  g_usleep (500 * MS);
}

static void
report (Program *program, Figure figure)
{
  g_autofree char *title = g_strdup_printf ("%s, %s", program->name, figures[figure].name);

  bench_report (title, program->samples[figure], figure == WAKE_UPS ? 1 : N_RUNS,
                figures[figure].unit);
}

/* Dividing within each round cancels what the machine was busy with then. */
static void
report_ratio (const Program *program, const Program *other, Figure figure)
{
  g_autofree char *title =
      g_strdup_printf ("%s / %s, %s", program->name, other->name, figures[figure].name);
  double ratios[N_RUNS];

  for (guint run = 0; run < N_RUNS; run++)
    ratios[run] = program->samples[figure][run] / other->samples[figure][run];

  bench_report (title, ratios, N_RUNS, "times");
}

static void
bench_peers (void)
{
  g_autofree char *store = g_build_filename (g_get_user_data_dir (), "twenty48", NULL);
  const char *ours = g_test_get_filename (G_TEST_BUILT, "..", "src", "twenty48", NULL);
  Program crowded = { "Twenty48 with 10,000 games", ours, g_get_user_data_dir () };
  Program programs[] = {
    { "Twenty48", ours },
    { "Bare grid", g_test_get_filename (G_TEST_BUILT, "bare-grid", NULL) },
    { "GNOME 2048", "/usr/games/gnome-2048" },
    { "2048-Qt", "/usr/games/2048-qt" },
    { "Other build", g_getenv ("TWENTY48_OTHER_BUILD") },
  };
  gsize n_programs = G_N_ELEMENTS (programs) - (g_getenv ("TWENTY48_OTHER_BUILD") == NULL);

  bench_fill_store (store);

  /* An uncounted start fills the caches. Taking turns then spreads the machine's moods evenly. */
  for (gsize i = 0; i < n_programs; i++)
    measure (&programs[i], 0, FALSE);
  measure (&crowded, 0, FALSE);

  for (guint run = 0; run < N_RUNS; run++)
    {
      for (gsize i = 0; i < n_programs; i++)
        measure (&programs[i], run, TRUE);

      measure (&crowded, run, FALSE);
    }

  /* These come first, since the other reports sort the samples. */
  for (gsize i = 1; i < n_programs; i++)
    for (Figure figure = START; figure <= MEMORY; figure++)
      report_ratio (&programs[0], &programs[i], figure);

  for (gsize i = 0; i < n_programs; i++)
    for (Figure figure = START; figure < N_FIGURES; figure++)
      report (&programs[i], figure);

  report (&crowded, START);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  display = XOpenDisplay (NULL);

  test_add ("/peers/side-by-side", bench_peers);

  return g_test_run ();
}
