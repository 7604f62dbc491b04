#include "game-parallel.h"

typedef struct
{
  GameJobFunc func;
  gpointer data;
  guint n_jobs;
  int next;        /* atomic */
  int has_stopped; /* atomic */
} Jobs;

static gpointer
work (gpointer data)
{
  Jobs *jobs = data;

  while (!g_atomic_int_get (&jobs->has_stopped))
    {
      guint index = (guint) g_atomic_int_add (&jobs->next, 1);

      if (index >= jobs->n_jobs)
        break;

      if (!jobs->func (index, jobs->data))
        g_atomic_int_set (&jobs->has_stopped, TRUE);
    }

  return NULL;
}

gboolean
game_parallel_run (guint n_jobs, GameJobFunc func, gpointer data)
{
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();
  guint n_threads = MIN (n_jobs, g_get_num_processors ());
  Jobs jobs = { func, data, n_jobs };

  for (guint i = 1; i < n_threads; i++)
    g_ptr_array_add (threads, g_thread_new ("worker", work, &jobs));

  work (&jobs);

  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);

  return !jobs.has_stopped;
}
