#include "game-learner.h"

#include <math.h>
#include <stdatomic.h>
#include <sys/mman.h>

#define HUGE_PAGE_SIZE ((gsize) 2 << 20)

/* Errors this large never agree in sign, so a weight that has them never moves again. */
#define FROZEN 1e30F

/* No weight takes less room in the file. */
#define BYTES_PER_WEIGHT 2

#define LOAD(variable) atomic_load_explicit (&(variable), memory_order_relaxed)
#define STORE(variable, value) atomic_store_explicit (&(variable), value, memory_order_relaxed)

typedef struct
{
  _Atomic float sum;          /* of a weight's errors */
  _Atomic float absolute_sum; /* of their sizes */
} Errors;

struct _GameLearner
{
  const GameNetworkSpec *spec;
  _Atomic gint32 *weights; /* apart from the errors, which choosing a move does not need */
  Errors *errors;
};

/* Look-ups land all over these tables, and ordinary small pages would halve the speed. */
static gpointer
allocate_table (gsize min_size)
{
  gsize size = MAX (min_size, HUGE_PAGE_SIZE);
  gpointer table = g_aligned_alloc (1, size, HUGE_PAGE_SIZE);

#ifdef MADV_HUGEPAGE
  madvise (table, size, MADV_HUGEPAGE);
#endif

  return memset (table, 0, size);
}

GameLearner *
game_learner_new (const GameNetworkSpec *spec)
{
  GameLearner *self = g_new (GameLearner, 1);
  gsize n_weights = game_network_spec_count_weights (spec);
  guint n_features = spec->n_tuples * game_network_spec_count_views (spec);
  gint32 initial_weight =
      (gint32) (spec->initial_value * GAME_STEPS_PER_POINT / (float) n_features);

  self->spec = spec;
  self->weights = allocate_table (n_weights * sizeof *self->weights);
  self->errors = allocate_table (n_weights * sizeof *self->errors);

  for (gsize i = 0; i < n_weights; i++)
    STORE (self->weights[i], initial_weight);

  return self;
}

void
game_learner_free (GameLearner *self)
{
  g_aligned_free ((gpointer) self->weights);
  g_aligned_free (self->errors);
  g_free (self);
}

static float
sum_weights (const GameLearner *self, const guint32 *features, guint n_features)
{
  const _Atomic gint32 *weights = self->weights;
  gint64 sum = 0;

  for (guint i = 0; i < n_features; i++)
    sum += LOAD (weights[features[i]]);

  return (float) sum / GAME_STEPS_PER_POINT;
}

void
game_learner_evaluate (const GameLearner *self,
                       const GamePacked *boards,
                       guint n_boards,
                       float *values)
{
  guint32 features[GAME_N_DIRECTIONS][GAME_MAX_FEATURES];
  guint n_features = 0;

  /* Waiting for memory is most of the work, so all of it is asked for at once. */
  for (guint i = 0; i < n_boards; i++)
    {
      n_features = game_network_spec_list_features (self->spec, boards[i], features[i]);
      for (guint j = 0; j < n_features; j++)
        __builtin_prefetch (&self->weights[features[i][j]]);
    }

  for (guint i = 0; i < n_boards; i++)
    values[i] = sum_weights (self, features[i], n_features);
}

float
game_learner_update (GameLearner *self,
                     GamePacked board,
                     float target,
                     float rate,
                     gboolean is_fixed)
{
  guint32 features[GAME_MAX_FEATURES];
  guint n_features = game_network_spec_list_features (self->spec, board, features);
  float error = target - sum_weights (self, features, n_features);
  float share = rate * error * GAME_STEPS_PER_POINT / (float) n_features;

  if (is_fixed)
    {
      for (guint i = 0; i < n_features; i++)
        STORE (self->weights[features[i]], LOAD (self->weights[features[i]]) + (gint32) share);

      return target - error * (1 - rate);
    }

  for (guint i = 0; i < n_features; i++)
    {
      _Atomic gint32 *weight = &self->weights[features[i]];
      Errors *errors = &self->errors[features[i]];
      float sum = LOAD (errors->sum);
      float absolute_sum = LOAD (errors->absolute_sum);
      float coherence = fabsf (sum) < absolute_sum ? fabsf (sum) / absolute_sum : 1;

      STORE (*weight, LOAD (*weight) + (gint32) (coherence * share));
      STORE (errors->sum, sum + error);
      STORE (errors->absolute_sum, absolute_sum + fabsf (error));
    }

  return sum_weights (self, features, n_features);
}

void
game_learner_prefetch (const GameLearner *self, GamePacked board)
{
  guint32 features[GAME_MAX_FEATURES];
  guint n_features = game_network_spec_list_features (self->spec, board, features);

  for (guint i = 0; i < n_features; i++)
    {
      __builtin_prefetch (&self->weights[features[i]], 1);
      __builtin_prefetch (&self->errors[features[i]], 1);
    }
}

/* Dropping a weight does more harm the larger it is and the more often it is used. The sum of its
 * errors stands in for a count of its uses. */
static float
get_importance (const GameLearner *self, guint32 index)
{
  return fabsf ((float) LOAD (self->weights[index])) * LOAD (self->errors[index].absolute_sum);
}

static int
compare_descending (gconstpointer a, gconstpointer b)
{
  float first = *(const float *) a;
  float second = *(const float *) b;

  return (first < second) - (first > second);
}

static void
drop_weights (GameLearner *self, float max_importance)
{
  for (guint32 i = 0; i < game_network_spec_count_weights (self->spec); i++)
    if (get_importance (self, i) <= max_importance)
      {
        STORE (self->weights[i], 0);
        STORE (self->errors[i].absolute_sum, FROZEN);
      }
}

GBytes *
game_learner_prune (GameLearner *self)
{
  g_autoptr (GArray) ranking = g_array_new (FALSE, FALSE, sizeof (float));
  gsize max_size = self->spec->max_file_size;
  gsize n_kept;

  for (guint32 i = 0; i < game_network_spec_count_weights (self->spec); i++)
    {
      float importance = get_importance (self, i);

      if (importance > 0)
        g_array_append_val (ranking, importance);
    }

  g_array_sort (ranking, compare_descending);
  n_kept = MIN (ranking->len, max_size / BYTES_PER_WEIGHT);

  while (TRUE)
    {
      g_autoptr (GBytes) file = NULL;

      drop_weights (self, n_kept < ranking->len ? g_array_index (ranking, float, n_kept) : 0);
      file = game_network_encode (self->spec, (const gint32 *) self->weights);

      if (g_bytes_get_size (file) <= max_size)
        return g_steal_pointer (&file);

      /* A weight takes more room as its row empties, so aim a little below the limit. */
      n_kept = (gsize) (0.995 * (double) (n_kept * max_size) / (double) g_bytes_get_size (file));
    }
}
