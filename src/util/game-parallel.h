#pragma once

#include <glib.h>

/* Returns FALSE to leave undone the jobs that have not begun. */
typedef gboolean (*GameJobFunc) (guint index, gpointer data);

/* Does the jobs from 0 to `n_jobs` - 1 on all cores, this thread included, and waits for them. They
 * begin in order. Returns FALSE if one of them did. */
gboolean game_parallel_run (guint n_jobs, GameJobFunc func, gpointer data);
