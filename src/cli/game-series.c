#include "game-series.h"

#include <time.h>

struct _GameSeries
{
  const GameSeriesPlan *plan;
  GPtrArray *threads;
  int is_stopped; /* atomic */

  GMutex mutex; /* guards the rest */
  GCond game_ended;
  guint n_started;
  guint n_taken;
  guint64 n_moves;
  GHashTable *results; /* by the game's number, until they are taken */
};

static double
get_cpu_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);

  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static GameState
get_start (const GameSeriesPlan *plan, guint number)
{
  GameSetup setup = plan->setup;
  GameState state;

  if (number == 0)
    return game_history_get_state (plan->first);

  setup.seed += number;
  game_state_init (&state, &setup);

  return state;
}

static void
play (GameSeries *self, guint number, GameSeriesResult *result)
{
  const GameSeriesPlan *plan = self->plan;
  GameState state = get_start (plan, number);
  double start_ms = get_cpu_ms ();

  while (result->n_moves < plan->max_moves && !game_state_is_over (&state) &&
         !g_atomic_int_get (&self->is_stopped))
    {
      GameAdvice advice;
      GameNewTiles tiles;

      game_advice_compute (&advice, &state.position, state.rules, plan->effort, NULL);
      game_state_slide (&state, advice.ranking[0]);
      tiles = game_state_add_tiles (&state);

      if (number == 0 && plan->records)
        {
          game_history_push (plan->first, advice.ranking[0], &tiles, &state);
          game_history_get_metadata (plan->first)->assists |= GAME_ASSIST_AUTOPLAY;
        }

      result->weights_error = advice.weights_error;
      result->n_moves++;

      g_mutex_lock (&self->mutex);
      self->n_moves++;
      g_mutex_unlock (&self->mutex);
    }

  result->end = state;
  result->cpu_ms = get_cpu_ms () - start_ms;
}

static gpointer
work (gpointer data)
{
  GameSeries *self = data;

  g_mutex_lock (&self->mutex);

  while (self->n_started < self->plan->n_games)
    {
      GameSeriesResult *result = g_new0 (GameSeriesResult, 1);
      guint number = self->n_started++;

      g_mutex_unlock (&self->mutex);
      play (self, number, result);
      g_mutex_lock (&self->mutex);

      g_hash_table_insert (self->results, GUINT_TO_POINTER (number), result);
      g_cond_signal (&self->game_ended);
    }

  g_mutex_unlock (&self->mutex);

  return NULL;
}

GameSeries *
game_series_new (const GameSeriesPlan *plan)
{
  GameSeries *self = g_new0 (GameSeries, 1);

  self->plan = plan;
  self->threads = g_ptr_array_new ();
  self->results = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_mutex_init (&self->mutex);
  g_cond_init (&self->game_ended);

  for (guint i = 0; i < MIN (g_get_num_processors (), plan->n_games); i++)
    g_ptr_array_add (self->threads, g_thread_new ("autoplay", work, self));

  return self;
}

void
game_series_free (GameSeries *self)
{
  for (guint i = 0; i < self->threads->len; i++)
    g_thread_join (self->threads->pdata[i]);

  g_ptr_array_unref (self->threads);
  g_hash_table_unref (self->results);
  g_mutex_clear (&self->mutex);
  g_cond_clear (&self->game_ended);
  g_free (self);
}

gboolean
game_series_take_result (GameSeries *self, GTimeSpan timeout, GameSeriesResult *result)
{
  gint64 deadline = g_get_monotonic_time () + timeout;
  const GameSeriesResult *found;
  gboolean is_ready;

  g_mutex_lock (&self->mutex);

  do
    found = g_hash_table_lookup (self->results, GUINT_TO_POINTER (self->n_taken));
  while (found == NULL && g_cond_wait_until (&self->game_ended, &self->mutex, deadline));

  is_ready = found != NULL;
  if (is_ready)
    {
      *result = *found;
      g_hash_table_remove (self->results, GUINT_TO_POINTER (self->n_taken++));
    }

  g_mutex_unlock (&self->mutex);

  return is_ready;
}

void
game_series_stop (GameSeries *self)
{
  g_atomic_int_set (&self->is_stopped, TRUE);
}

guint64
game_series_count_moves (GameSeries *self)
{
  guint64 n_moves;

  g_mutex_lock (&self->mutex);
  n_moves = self->n_moves;
  g_mutex_unlock (&self->mutex);

  return n_moves;
}
