#include "game-series.h"

#include <time.h>

struct _GameSeries
{
  const GameArguments *arguments;
  GameState first_start;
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
get_start (const GameSeries *self, guint number)
{
  const GameOptions *options = &self->arguments->options;
  GameState state = self->first_start;
  GameSetup setup = { .position = state.position,
                      .rules = state.rules,
                      .seed = state.seed + number,
                      .score = state.score };

  /* Unless the player gave a board, each game gets its own opening tiles. */
  if (options->file == NULL && game_position_is_empty (&options->setup.position))
    setup.position = (GamePosition){ .size = state.position.size };

  if (number > 0)
    game_state_init (&state, &setup);

  return state;
}

static void
play (GameSeries *self, guint number, GameSeriesResult *result)
{
  const GameArguments *arguments = self->arguments;
  GameState state = get_start (self, number);
  double start_ms = get_cpu_ms ();

  while (result->n_moves < arguments->max_moves && !game_state_is_over (&state))
    {
      GameAdvice advice;
      GameNewTiles tiles;

      game_advice_compute (&advice, &state.position, state.rules, arguments->effort, NULL);
      game_state_slide (&state, advice.ranking[0]);
      tiles = game_state_add_tiles (&state);

      if (number == 0 && arguments->save_path != NULL)
        {
          game_history_push (arguments->history, advice.ranking[0], &tiles, &state);
          game_history_add_assist (arguments->history, GAME_ASSIST_AUTOPLAY);
        }

      result->weights_error = advice.weights_error;
      result->n_moves++;

      g_mutex_lock (&self->mutex);
      self->n_moves++;
      g_mutex_unlock (&self->mutex);

      if (g_atomic_int_get (&self->is_stopped))
        break;
    }

  result->end = state;
  result->cpu_ms = get_cpu_ms () - start_ms;
}

static gpointer
work (gpointer data)
{
  GameSeries *self = data;

  g_mutex_lock (&self->mutex);

  while (self->n_started < self->arguments->n_games)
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
game_series_new (const GameArguments *arguments)
{
  GameSeries *self = g_new0 (GameSeries, 1);

  self->arguments = arguments;
  self->first_start = game_history_get_state (arguments->history);
  self->threads = g_ptr_array_new ();
  self->results = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_mutex_init (&self->mutex);
  g_cond_init (&self->game_ended);

  for (guint i = 0; i < MIN (g_get_num_processors (), arguments->n_games); i++)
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
