#include "game-search.h"

#define MAX_DEPTH 12

/* A line of play is cut off once its chance is below this, divided by the nodes allowed. */
#define CUT_OFF 0.5

/* An iteration that takes this many times the nodes allowed is given up, and the one before it
 * counts. */
#define OVERRUN 3

/* Where every line is lost, the longest is still the best. */
#define VALUE_OF_LIVING 1e-12

/* Putting off a win may earn more points, but it is worth this share of the win at most. */
#define PUT_OFF_SHARE 0.99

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
} Spawn;

/* NOLINTBEGIN(misc-no-recursion): the depth is at most MAX_DEPTH. */

static double value_afterstate (Search *self, GameNode *board, guint depth, double chance);

static double
value_slide (Search *self, GameSlides *slides, GameDirection direction, guint depth, double chance)
{
  if (slides->outcomes[direction] == GAME_OUTCOME_BLOCKED)
    return GAME_BLOCKED_VALUE;
  if (slides->outcomes[direction] == GAME_OUTCOME_WON)
    return slides->rewards[direction] + self->evaluator->win_value;

  return slides->rewards[direction] +
         value_afterstate (self, &slides->after[direction], depth, chance);
}

/* Returns the value of a slide that wins, or 0 if none does. */
static double
value_win (const Search *self, const GameSlides *slides)
{
  for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
    if (slides->outcomes[direction] == GAME_OUTCOME_WON)
      return slides->rewards[direction] + self->evaluator->win_value;

  return 0;
}

/* Searches the slides in the order of their evaluations, for as long as the next one looks nearly
 * as good as the best so far has proved to be. */
static double
value_promising_slides (Search *self, GameSlides *slides, guint depth, double chance)
{
  double estimates[GAME_N_DIRECTIONS];
  double best = 0;

  for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
    estimates[direction] = value_slide (self, slides, direction, 0, chance);

  while (TRUE)
    {
      GameDirection next = 0;
      double value;

      for (GameDirection direction = 1; direction < GAME_N_DIRECTIONS; direction++)
        if (estimates[direction] > estimates[next])
          next = direction;

      if (estimates[next] < best * self->evaluator->min_share)
        return best;

      value = value_slide (self, slides, next, depth, chance);
      best = MAX (best, value + VALUE_OF_LIVING);
      estimates[next] = GAME_BLOCKED_VALUE;
    }
}

static double
value_board (Search *self, const GameNode *board, guint depth, double chance)
{
  GameSlides slides;
  double best;

  self->evaluator->slide (self->evaluator, board, &slides);

  best = self->evaluator->goal != 0 ? value_win (self, &slides) : 0;
  if (best > 0)
    return best;

  if (self->evaluator->min_share > 0 && depth > 0 && chance >= self->min_chance)
    return value_promising_slides (self, &slides, depth, chance);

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
try_tiles (Search *self, Spawn *spawn, guint n_tiles, guint first, double chance)
{
  double sum = 0;

  if (n_tiles == 0)
    return value_board (self, spawn->board, spawn->depth - 1, chance);

  for (guint i = first; i + n_tiles <= spawn->n_free && !self->has_stopped; i++)
    {
      for (GameExponent exponent = 1; exponent <= 2; exponent++)
        {
          self->evaluator->put (spawn->board, spawn->free_cells[i], exponent);
          sum += self->chances[exponent] *
                 try_tiles (self, spawn, n_tiles - 1, i + 1, chance * self->chances[exponent]);
        }

      self->evaluator->put (spawn->board, spawn->free_cells[i], 0);
    }

  return sum;
}

static double
average_over_new_tiles (Search *self, GameNode *board, guint depth, double chance)
{
  Spawn spawn;
  guint n_tiles;
  double n_placings = 1;

  spawn.board = board;
  spawn.depth = depth;
  spawn.n_free = self->evaluator->list_free (self->evaluator, board, spawn.free_cells);
  n_tiles = MIN (self->evaluator->rules->tiles_per_move, spawn.n_free);

  for (guint i = 0; i < n_tiles; i++)
    n_placings = n_placings * (spawn.n_free - i) / (i + 1);

  return try_tiles (self, &spawn, n_tiles, 0, chance / n_placings) / n_placings;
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

  /* A mere evaluation is cheap to repeat, so it never replaces the result of a search. */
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

/* Values each slide to that depth. Leaves the values as they were if the search has to stop. */
static void
iterate (Search *self, GameSlides *slides, guint depth, double values[GAME_N_DIRECTIONS])
{
  double win = value_win (self, slides);
  double found[GAME_N_DIRECTIONS];

  for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
    {
      found[direction] = value_slide (self, slides, direction, depth, 1);

      if (win > 0 && slides->outcomes[direction] == GAME_OUTCOME_MOVED)
        found[direction] = MIN (found[direction], PUT_OFF_SHARE * win);
    }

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

      iterate (&search, &slides, depth, values);
      spent = MAX (search.n_nodes - before, 1);

      /* Each iteration grows by less than the last one did, since ever more of its boards repeat.
       */
      if (search.n_nodes + spent * MAX (spent / previous / 2, 1) > budget)
        break;

      previous = spent;
    }

  return !g_cancellable_is_cancelled (cancellable);
}
