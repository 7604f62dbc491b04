#include "game-search.h"

#define MAX_DEPTH 12

/* A line of play is cut off once its chance is below this, divided by the nodes allowed. */
#define CUT_OFF 0.5

/* A look that takes this many times the nodes allowed is given up for the one before it. */
#define OVERRUN 3

/* Where every line is lost, the longest is still the best. */
#define VALUE_OF_LIVING 1e-12

#define NODES_BETWEEN_CHECKS 512
#define MAX_TABLE_BITS 18

typedef struct
{
  guint64 key;
  double value;
  guint32 search; /* the entries of earlier searches count as empty, which saves clearing them */
  guint32 depth;
} Entry;

/* The transposition table. Each thread keeps its own. */
typedef struct
{
  guint32 n_searches;
  Entry entries[1 << MAX_TABLE_BITS];
} Table;

typedef struct
{
  const GameEvaluator *evaluator;
  GCancellable *cancellable;
  Table *table;
  guint table_bits;
  double min_chance;
  double chances[3]; /* of a new tile, by exponent */

  guint n_nodes;
  guint next_check;
  guint max_nodes;
  gboolean has_stopped;
} Search;

/* The afterstate on which new tiles are being tried. */
typedef struct
{
  GameNode *board;
  guint8 free_cells[GAME_MAX_CELLS];
  guint n_free;
  guint depth;
} Trial;

/* NOLINTBEGIN(misc-no-recursion): the depth is at most MAX_DEPTH. */

static double value_afterstate (Search *self, GameNode *board, guint depth, double chance);

static double
value_slide (Search *self, GameSlides *slides, GameDirection direction, guint depth, double chance)
{
  switch (slides->outcomes[direction])
    {
    case GAME_OUTCOME_MOVED:
      return slides->rewards[direction] +
             value_afterstate (self, &slides->after[direction], depth, chance);
    case GAME_OUTCOME_WON:
      return slides->rewards[direction] + self->evaluator->win_value;
    default:
      return GAME_BLOCKED_VALUE;
    }
}

static double
value_board (Search *self, const GameNode *board, guint depth, double chance)
{
  GameSlides slides;
  double best = 0;

  self->evaluator->slide (self->evaluator, board, &slides);

  for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
    {
      double value = value_slide (self, &slides, direction, depth, chance);

      best = MAX (best, value + VALUE_OF_LIVING);
    }

  return best;
}

/* Puts that many tiles on the free cells from `first` on, in every way. Returns the sum of the
 * boards' values, each weighted by the chance of its tiles' being 2s or 4s as they are. */
static double
try_tiles (Search *self, Trial *trial, guint n_tiles, guint first, double chance)
{
  double sum = 0;

  if (n_tiles == 0)
    return value_board (self, trial->board, trial->depth - 1, chance);

  for (guint i = first; i + n_tiles <= trial->n_free && !self->has_stopped; i++)
    {
      for (GameExponent exponent = 1; exponent <= 2; exponent++)
        {
          self->evaluator->put (trial->board, trial->free_cells[i], exponent);
          sum += self->chances[exponent] *
                 try_tiles (self, trial, n_tiles - 1, i + 1, chance * self->chances[exponent]);
        }

      self->evaluator->put (trial->board, trial->free_cells[i], 0);
    }

  return sum;
}

static double
average_over_new_tiles (Search *self, GameNode *board, guint depth, double chance)
{
  Trial trial;
  guint n_tiles;
  double n_placings = 1;

  trial.board = board;
  trial.depth = depth;
  trial.n_free = self->evaluator->list_free (self->evaluator, board, trial.free_cells);
  n_tiles = MIN (self->evaluator->rules->tiles_per_move, trial.n_free);

  for (guint i = 0; i < n_tiles; i++)
    n_placings = n_placings * (trial.n_free - i) / (i + 1);

  return try_tiles (self, &trial, n_tiles, 0, chance / n_placings) / n_placings;
}

static double
value_afterstate (Search *self, GameNode *board, guint depth, double chance)
{
  guint64 key = self->evaluator->hash (self->evaluator, board);
  guint64 scrambled = (key ^ key >> 32) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  Entry *entry = &self->table->entries[scrambled >> (64 - self->table_bits)];
  gboolean is_taken = entry->search == self->table->n_searches;
  double value;

  if (++self->n_nodes >= self->next_check)
    {
      self->has_stopped =
          self->n_nodes >= self->max_nodes || g_cancellable_is_cancelled (self->cancellable);
      self->next_check = MIN (self->n_nodes + NODES_BETWEEN_CHECKS, self->max_nodes);
    }

  if (chance < self->min_chance)
    depth = 0;

  if (is_taken && entry->key == key && entry->depth >= depth)
    return entry->value;

  value = depth == 0 ? self->evaluator->evaluate (self->evaluator, board)
                     : average_over_new_tiles (self, board, depth, chance);

  /* What took a search to learn does not make way for what is quickly worked out again. */
  if (!is_taken || depth > 0 || entry->depth == 0)
    *entry = (Entry){ key, value, self->table->n_searches, depth };

  return value;
}

/* NOLINTEND(misc-no-recursion) */

static Table *
take_table (void)
{
  static GPrivate own_table = G_PRIVATE_INIT (g_free);
  Table *table = g_private_get (&own_table);

  if (table == NULL || table->n_searches == G_MAXUINT32)
    {
      table = g_new0 (Table, 1);
      g_private_replace (&own_table, table);
    }

  table->n_searches++;

  return table;
}

/* Leaves the values as they were if the search has to stop. */
static void
look (Search *self, GameSlides *slides, guint depth, double values[GAME_N_DIRECTIONS])
{
  double found[GAME_N_DIRECTIONS];

  for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
    found[direction] = value_slide (self, slides, direction, depth, 1);

  if (!self->has_stopped || depth == 0)
    memcpy (values, found, sizeof found);
}

gboolean
game_search_run (const GameEvaluator *evaluator,
                 guint n_nodes,
                 GCancellable *cancellable,
                 double values[GAME_N_DIRECTIONS])
{
  guint budget = MAX (n_nodes / evaluator->node_cost, 1);
  double chance_of_four = evaluator->rules->percent_fours / 100.0;
  Search search = {
    .evaluator = evaluator,
    .cancellable = cancellable,
    .table = take_table (),
    .table_bits = MIN (g_bit_storage (budget), MAX_TABLE_BITS),
    .min_chance = CUT_OFF / budget,
    .chances = { 0, 1 - chance_of_four, chance_of_four },
    .max_nodes = OVERRUN * budget,
  };
  GameSlides slides;
  double previous = 1;

  evaluator->slide (evaluator, &evaluator->root, &slides);

  for (guint depth = 0; depth <= MAX_DEPTH && !search.has_stopped; depth++)
    {
      guint before = search.n_nodes;
      double spent;

      look (&search, &slides, depth, values);
      spent = MAX (search.n_nodes - before, 1);

      /* Each look grows less than the last did, since ever more of its boards repeat. */
      if (search.n_nodes + spent * MAX (spent / previous / 2, 1) > budget)
        break;

      previous = spent;
    }

  return !g_cancellable_is_cancelled (cancellable);
}
