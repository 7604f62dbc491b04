#include "game-learner.h"

#include <math.h>
#include <stdatomic.h>
#include <sys/mman.h>

#define HUGE_PAGE_SIZE ((gsize) 2 << 20)

/* Weights are whole numbers of this fraction of a point. */
#define STEPS_PER_POINT 1024.0F

#define LOAD(variable) atomic_load_explicit (&(variable), memory_order_relaxed)
#define STORE(variable, value) atomic_store_explicit (&(variable), value, memory_order_relaxed)

typedef struct
{
  _Atomic float sum;          /* of a weight's errors */
  _Atomic float absolute_sum; /* of their sizes */
} Errors;

struct _GameLearner
{
  const GameShape *shape;
  _Atomic gint32 *weights; /* apart from the errors, which choosing a move does not need */
  Errors *errors;
};

/* Look-ups land all over these tables, so that small pages would halve the speed. */
static gpointer
allocate_table (gsize size)
{
  gpointer table = g_aligned_alloc (1, size, HUGE_PAGE_SIZE);

#ifdef MADV_HUGEPAGE
  madvise (table, size, MADV_HUGEPAGE);
#endif

  return memset (table, 0, size);
}

GameLearner *
game_learner_new (const GameShape *shape)
{
  GameLearner *self = g_new (GameLearner, 1);
  gsize n_weights = game_shape_count_weights (shape);

  self->shape = shape;
  self->weights = allocate_table (MAX (n_weights * sizeof *self->weights, HUGE_PAGE_SIZE));
  self->errors = allocate_table (MAX (n_weights * sizeof *self->errors, HUGE_PAGE_SIZE));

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

  return (float) sum / STEPS_PER_POINT;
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
      n_features = game_shape_list_features (self->shape, boards[i], features[i]);
      for (guint j = 0; j < n_features; j++)
        __builtin_prefetch (&self->weights[features[i][j]]);
    }

  for (guint i = 0; i < n_boards; i++)
    values[i] = sum_weights (self, features[i], n_features);
}

float
game_learner_update (GameLearner *self, GamePacked board, float target, float rate)
{
  guint32 features[GAME_MAX_FEATURES];
  guint n_features = game_shape_list_features (self->shape, board, features);
  float error = target - sum_weights (self, features, n_features);
  float share = rate * error * STEPS_PER_POINT / (float) n_features;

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
  guint n_features = game_shape_list_features (self->shape, board, features);

  for (guint i = 0; i < n_features; i++)
    {
      __builtin_prefetch (&self->weights[features[i]], 1);
      __builtin_prefetch (&self->errors[features[i]], 1);
    }
}

/* Dropping a weight does harm by its size and by how often it is used, which its errors tell. */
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

/* Returns the importance of the best weight that does not fit. */
static float
find_cut (const GameLearner *self)
{
  g_autoptr (GArray) ranking = g_array_new (FALSE, FALSE, sizeof (float));

  for (guint32 i = 0; i < game_shape_count_weights (self->shape); i++)
    {
      float importance = get_importance (self, i);

      if (importance > 0)
        g_array_append_val (ranking, importance);
    }

  if (ranking->len <= self->shape->max_weights)
    return 0;

  g_array_sort (ranking, compare_descending);

  return g_array_index (ranking, float, self->shape->max_weights);
}

float *
game_learner_prune (const GameLearner *self)
{
  guint32 n_weights = game_shape_count_weights (self->shape);
  float *weights = g_new0 (float, n_weights);
  float cut = find_cut (self);

  for (guint32 i = 0; i < n_weights; i++)
    if (get_importance (self, i) > cut)
      weights[i] = (float) LOAD (self->weights[i]) / STEPS_PER_POINT;

  return weights;
}
