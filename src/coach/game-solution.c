#include "game-solution.h"

#include "game-error.h"
#include "game-packed.h"
#include "game-parallel.h"
#include "game-progress.h"

#include <glib/gi18n.h>
#include <stdatomic.h>

/* An entry is a key, which is the nine open cells of a board at most, and below it a value, which
 * is a float without its sign and its three last bits. An empty slot is 0. */
#define VALUE_BITS 28
#define VALUE_MASK ((1U << VALUE_BITS) - 1)
#define DROPPED_BITS 3

#define PERCENT_FULL 72
#define SLOTS_PER_JOB 2048

/* A search this long for an empty slot shows that the table is too small. */
#define MAX_PROBES 200

/* Large tiles take the values 14 and 15 by turns, like the squares of a chessboard, so that no two
 * neighbours merge. */
#define LARGE_LABEL 14

#define NOT_ALLOWED (-1.0)

typedef _Atomic guint64 Slot;

/* A hash table of the afterstates that have one sum. */
typedef struct
{
  gsize first; /* among the solution's slots */
  gsize n_slots;
} Layer;

/* Open cells that follow each other in a packed board, and how far they move to join the key. */
typedef struct
{
  GamePacked mask;
  guint shift;
} Run;

struct _GameSolution
{
  GameTarget target;
  const GamePackedTable *table;
  GamePacked large_mask;
  GamePacked large_labels;
  GamePacked target_cells; /* the lowest bit of each cell in which the target counts */
  Run runs[GAME_TARGET_MAX_CELLS / 2];
  guint n_runs;

  /* These sums leave out the large tiles. */
  guint first_sum;
  guint max_sum;

  GArray *layers; /* the one at index i has the sum first_sum + 2i */
  Slot *slots;    /* one block for all, which goes straight back to the system when it is freed */
  gsize n_slots;
};

/* The work on one layer, which threads share. */
typedef struct
{
  GameSolution *solution;
  guint index;
  Slot *found; /* a roomy table for the layer that is being listed */
  gsize n_found_slots;
} Pass;

static guint
count_jobs (gsize n_slots)
{
  return (guint) ((n_slots + SLOTS_PER_JOB - 1) / SLOTS_PER_JOB);
}

/* Layers beyond either end are empty. */
static const Layer *
get_layer (const GameSolution *self, guint index)
{
  static const Layer empty;

  return index < self->layers->len ? &g_array_index (self->layers, Layer, index) : &empty;
}

/* Without large tiles, a board's mirror images are worth the same, and share one key. */
static inline guint64
get_key (const GameSolution *self, GamePacked board)
{
  GameSize size = self->target.size;
  guint64 key = 0;

  if (self->large_mask == 0)
    board = game_packed_find_canonical (board, size);

  for (guint i = 0; i < self->n_runs; i++)
    key |= (board & self->runs[i].mask) >> self->runs[i].shift;

  return key;
}

static GamePacked
get_board (const GameSolution *self, guint64 entry)
{
  GamePacked board = self->large_labels;

  for (guint i = 0; i < self->n_runs; i++)
    board |= (entry >> VALUE_BITS << self->runs[i].shift) & self->runs[i].mask;

  return board;
}

static inline guint64
load (const Slot *slot)
{
  return atomic_load_explicit (slot, memory_order_relaxed);
}

static inline gsize
find_home (guint64 key, gsize n_slots)
{
  return (key * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> 32) * n_slots >> 32;
}

/* Several threads may add to one table at once. */
static inline gboolean
add_key (Slot *slots, gsize n_slots, guint64 key, gsize max_probes)
{
  for (gsize i = find_home (key, n_slots); max_probes-- > 0; i = i + 1 < n_slots ? i + 1 : 0)
    {
      guint64 entry = load (&slots[i]);

      if ((entry == 0 && atomic_compare_exchange_strong (&slots[i], &entry, key << VALUE_BITS)) ||
          entry >> VALUE_BITS == key)
        return TRUE;
    }

  return FALSE;
}

/* Returns NOT_ALLOWED if the layer lacks the key. */
static inline float
find_value (const GameSolution *self, const Layer *layer, guint64 key)
{
  const Slot *slots = self->slots + layer->first;
  gsize n_slots = layer->n_slots;
  guint64 entry;

  for (gsize i = find_home (key, n_slots); n_slots > 0 && (entry = load (&slots[i])) != 0;
       i = i + 1 < n_slots ? i + 1 : 0)
    if (entry >> VALUE_BITS == key)
      {
        guint32 bits = (guint32) (entry & VALUE_MASK) << DROPPED_BITS;
        float value;

        memcpy (&value, &bits, sizeof value);
        return value;
      }

  return NOT_ALLOWED;
}

static guint64
add_value (guint64 entry, float value)
{
  guint32 bits;

  memcpy (&bits, &value, sizeof bits);

  return entry | (bits + (1 << (DROPPED_BITS - 1))) >> DROPPED_BITS;
}

static inline gboolean
is_allowed (const GameSolution *self, GamePacked before, GamePacked after)
{
  return after != before && (after & self->large_mask) == self->large_labels;
}

static inline gboolean
makes_target (const GameSolution *self, GamePacked after)
{
  GamePacked targets = self->table->cells * self->target.tile;

  return (game_packed_find_free (self->table, after ^ targets) & self->target_cells) != 0;
}

static inline gboolean
list_slides (const Pass *pass, GamePacked board)
{
  const GameSolution *self = pass->solution;
  GamePacked after[GAME_N_DIRECTIONS];
  guint32 points[GAME_N_DIRECTIONS];

  game_packed_slide (self->table, board, after, points);

  for (guint i = 0; i < GAME_N_DIRECTIONS; i++)
    if (is_allowed (self, board, after[i]) && !makes_target (self, after[i]) &&
        !add_key (pass->found, pass->n_found_slots, get_key (self, after[i]), MAX_PROBES))
      return FALSE;

  return TRUE;
}

/* Lists what follows a new 2 on the last layer's boards, and a new 4 on the layer before. */
static gboolean
list_successors (guint job, gpointer data)
{
  const Pass *pass = data;
  const GameSolution *self = pass->solution;
  gsize first = get_layer (self, pass->index - 2)->first + (gsize) job * SLOTS_PER_JOB;
  gsize last_layer = get_layer (self, pass->index - 1)->first;

  for (gsize i = first; i < MIN (first + SLOTS_PER_JOB, self->n_slots); i++)
    {
      guint64 entry = load (&self->slots[i]);
      GamePacked board = get_board (self, entry);
      GamePacked cells = entry != 0 ? game_packed_find_free (self->table, board) : 0;

      for (; cells != 0; cells &= cells - 1)
        if (!list_slides (pass, board | (cells & -cells) * (i < last_layer ? 2 : 1)))
          return FALSE;
    }

  return TRUE;
}

/* Lists the next layer into a table that just fits. Returns FALSE if there is no room. */
static gboolean
add_layer (GameSolution *self, GamePacked root, gsize max_slots)
{
  Pass pass = { self, self->layers->len };
  Layer layer = { self->n_slots };
  guint n_jobs = count_jobs (self->n_slots - get_layer (self, pass.index - 2)->first);
  g_autofree Slot *found = NULL;
  gsize n_boards = 0;

  pass.n_found_slots = get_layer (self, pass.index - 1)->n_slots + MAX_PROBES;

  do
    {
      g_free (found);
      pass.n_found_slots *= 2;
      pass.found = found = g_new0 (Slot, pass.n_found_slots);
    }
  while (pass.index == 0 ? !list_slides (&pass, root)
                         : !game_parallel_run (n_jobs, list_successors, &pass));

  for (gsize i = 0; i < pass.n_found_slots; i++)
    n_boards += load (&found[i]) != 0;

  /* Rounding up leaves an empty slot, at which the search for a missing key ends. */
  layer.n_slots = (n_boards * 100 + PERCENT_FULL - 1) / PERCENT_FULL;
  if (layer.first + layer.n_slots > max_slots)
    return FALSE;

  for (gsize i = 0; i < pass.n_found_slots; i++)
    if (load (&found[i]) != 0)
      add_key (self->slots + layer.first, layer.n_slots, load (&found[i]) >> VALUE_BITS, G_MAXSIZE);

  self->n_slots += layer.n_slots;
  g_array_append_val (self->layers, layer);

  return TRUE;
}

/* Values the slides of a board whose sum is that of the layer at `index`. Returns FALSE if the
 * solution lacks one of them. */
static inline gboolean
value_slides (const GameSolution *self, GamePacked board, guint index, double *values)
{
  gboolean is_missed = self->first_sum + 2 * index > self->max_sum;
  GamePacked after[GAME_N_DIRECTIONS];
  guint32 points[GAME_N_DIRECTIONS];

  game_packed_slide (self->table, board, after, points);

  for (guint i = 0; i < GAME_N_DIRECTIONS; i++)
    if (!is_allowed (self, board, after[i]))
      values[i] = NOT_ALLOWED;
    else if (is_missed || makes_target (self, after[i]))
      values[i] = !is_missed;
    else if ((values[i] = find_value (self, get_layer (self, index), get_key (self, after[i]))) < 0)
      return FALSE;
    else if (self->target.tile == 0)
      values[i] += points[i];

  return TRUE;
}

static gboolean
value_afterstates (guint job, gpointer data)
{
  const Pass *pass = data;
  const GameSolution *self = pass->solution;
  const Layer *layer = get_layer (self, pass->index);
  guint percent_fours = game_rules_get_info (GAME_RULES_CLASSIC)->percent_fours;
  gsize first = (gsize) job * SLOTS_PER_JOB;

  for (gsize i = first; i < MIN (first + SLOTS_PER_JOB, layer->n_slots); i++)
    {
      Slot *slot = &self->slots[layer->first + i];
      GamePacked board = get_board (self, load (slot));
      guint n_free = 0;
      double sum = 0;

      if (load (slot) == 0)
        continue;

      for (GamePacked cells = game_packed_find_free (self->table, board); cells != 0;
           cells &= cells - 1, n_free++)
        for (GameExponent tile = 1; tile <= 2; tile++)
          {
            double values[GAME_N_DIRECTIONS] = { 0 };
            double best = 0;

            value_slides (self, board | (cells & -cells) * tile, pass->index + tile, values);
            for (guint j = 0; j < GAME_N_DIRECTIONS; j++)
              best = MAX (best, values[j]);

            sum += best * (tile == 2 ? percent_fours : 100 - percent_fours);
          }

      atomic_store_explicit (slot, add_value (load (slot), (float) (sum / (100 * n_free))),
                             memory_order_relaxed);
    }

  return TRUE;
}

/* Packs the position with labels for its large tiles, and sums the others. */
static GamePacked
pack (const GameSolution *self, GamePosition position, guint *sum)
{
  for (guint i = 0; i < game_size_count_cells (position.size); i++)
    if (self->target.large[i] != 0)
      position.exponents[i] = 0;

  *sum = (guint) game_position_get_sum (&position);

  return game_packed_from_position (&position) | self->large_labels;
}

static void
describe_cells (GameSolution *self)
{
  guint n_open = 0;

  for (guint i = 0; i < game_size_count_cells (self->target.size); i++)
    {
      GameCell cell = game_size_get_cell (self->target.size, i);
      guint bit = 16U * cell.row + 4U * cell.column;

      if (self->target.large[i] != 0)
        {
          self->large_mask |= (GamePacked) 0xf << bit;
          self->large_labels |= (GamePacked) (LARGE_LABEL + (cell.row + cell.column) % 2) << bit;
          continue;
        }

      if (game_target_accepts_cell (&self->target, i))
        self->target_cells |= (GamePacked) 1 << bit;

      if (self->n_runs == 0 || self->runs[self->n_runs - 1].shift != bit - 4 * n_open)
        self->runs[self->n_runs++].shift = bit - 4 * n_open;

      self->runs[self->n_runs - 1].mask |= (GamePacked) 0xf << bit;
      n_open++;
    }
}

/* About the sum at which the boards run out, for the progress. */
static double
estimate_last_sum (const GameSolution *self)
{
  if (self->large_mask != 0)
    return self->max_sum;

  return self->target.tile != 0 ? 2U << self->target.tile
                                : 4U << game_size_count_cells (self->target.size);
}

static gboolean
list_layers (GameSolution *self, GamePacked root, gsize max_slots, GCancellable *cancellable)
{
  double n_expected = MAX (estimate_last_sum (self) - self->first_sum, 2) / 2;

  for (guint i = 0; self->first_sum + 2 * i <= self->max_sum; i++)
    {
      if (g_cancellable_is_cancelled (cancellable) || !add_layer (self, root, max_slots))
        return FALSE;

      if (get_layer (self, i)->n_slots == 0 && get_layer (self, i - 1)->n_slots == 0)
        break;

      game_progress_report (cancellable, MIN (i / n_expected, 1) / 2);
    }

  return TRUE;
}

static gboolean
value_layers (GameSolution *self, GCancellable *cancellable)
{
  for (guint i = self->layers->len; i-- > 0 && !g_cancellable_is_cancelled (cancellable);)
    {
      const Layer *layer = get_layer (self, i);
      Pass pass = { self, i };

      game_parallel_run (count_jobs (layer->n_slots), value_afterstates, &pass);
      game_progress_report (cancellable,
                            1 - (double) layer->first / (double) (2 * self->n_slots + 1));
    }

  return !g_cancellable_is_cancelled (cancellable);
}

GameSolution *
game_solution_new (const GameTarget *target,
                   const GamePosition *position,
                   gsize max_bytes,
                   GCancellable *cancellable,
                   GError **error)
{
  g_autoptr (GameSolution) self = g_new0 (GameSolution, 1);
  GamePacked root;

  self->target = *target;
  self->table = game_packed_table_get (target->size);
  self->layers = g_array_new (FALSE, FALSE, sizeof (Layer));
  describe_cells (self);
  self->max_sum = self->large_mask != 0 ? (1U << target->tile) + GAME_TARGET_SLACK : G_MAXUINT;
  root = pack (self, *position, &self->first_sum);

  /* The system supplies the pages only as they are written to. */
  self->slots = g_try_malloc0 (max_bytes);

  if (self->slots != NULL && list_layers (self, root, max_bytes / sizeof (Slot), cancellable) &&
      value_layers (self, cancellable))
    {
      self->slots = g_renew (Slot, self->slots, self->n_slots + 1);
      return g_steal_pointer (&self);
    }

  if (!g_cancellable_set_error_if_cancelled (cancellable, error))
    game_set_error (error, GAME_ERROR_TOO_LARGE, 0,
                    _ ("The odds of this position would take too much memory"));

  return NULL;
}

void
game_solution_free (GameSolution *self)
{
  g_array_unref (self->layers);
  g_free (self->slots);
  g_free (self);
}

gsize
game_solution_get_size (const GameSolution *self)
{
  return sizeof *self + self->n_slots * sizeof (Slot);
}

gboolean
game_solution_look_up (const GameSolution *self,
                       const GameTarget *target,
                       const GamePosition *position,
                       double values[GAME_N_DIRECTIONS])
{
  GamePacked board;
  guint sum;

  if (memcmp (target, &self->target, sizeof *target) != 0)
    return FALSE;

  board = pack (self, *position, &sum);

  return sum >= self->first_sum && value_slides (self, board, (sum - self->first_sum) / 2, values);
}
