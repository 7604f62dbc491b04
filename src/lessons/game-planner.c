#include "game-planner.h"

#include "game-chain.h"
#include "game-habit.h"
#include "game-packed.h"

#include <math.h>

#define FREE_CELL_BONUS 6
#define PAIR_BONUS 5

/* All that a planner needs to know of one row or column, in one read from memory. With the
 * slides in this table, a play-out is 1.7 times as fast as with game_packed_slide(). */
typedef struct
{
  guint16 slid[2]; /* toward its first cell, and toward its last */
  float chains[2]; /* starting in its first cell, and in its last */
  float rating;
} Line;

/* A board is kept both ways round, so that its columns are as easy to read as its rows. */
typedef struct
{
  GamePacked rows;
  GamePacked columns;
} Board;

typedef struct
{
  GamePlanner planner;
  const Line *row_table;
  const Line *column_table;
  float row_weights[GAME_PACKED_MAX_SIDE];
} Playout;

/* Rates a line by its free cells, its pairs, and how steadily its tiles rise or fall. */
static float
rate_line (const GameExponent *exponents, guint length)
{
  int bonus = 0, rise = 0, fall = 0, previous = 0;

  for (guint i = 0; i < length; i++)
    {
      int step = exponents[i] * exponents[i] - previous * previous;

      if (exponents[i] == 0)
        bonus += FREE_CELL_BONUS;
      else if (previous != 0 && step == 0)
        bonus += PAIR_BONUS;
      else if (previous != 0)
        {
          rise += MAX (step, 0);
          fall += MAX (-step, 0);
        }

      previous = exponents[i] != 0 ? exponents[i] : previous;
    }

  return (float) (bonus - MIN (rise, fall));
}

static Line *
build_table (guint8 length)
{
  guint n_lines = 1U << 4 * length;
  Line *table = g_new (Line, n_lines);
  GamePosition line = { .size = { 1, length } };
  GamePosition reversed = line;
  const GamePackedRow *rows = game_packed_table_get ((GameSize){ length, length })->rows;

  for (guint bits = 0; bits < n_lines; bits++)
    {
      for (guint i = 0; i < length; i++)
        line.exponents[i] = reversed.exponents[length - 1 - i] = bits >> 4 * i & 0xf;

      table[bits].slid[0] = rows[bits].left;
      table[bits].slid[1] = rows[bits].right;
      table[bits].chains[0] = game_home_rate_chain (&line);
      table[bits].chains[1] = game_home_rate_chain (&reversed);
      table[bits].rating = rate_line (line.exponents, length);
    }

  return table;
}

/* The tables are shared by all threads, and never freed. */
static const Line *
get_table (guint8 length)
{
  static Line *tables[GAME_PACKED_MAX_SIDE + 1];

  if (g_once_init_enter (&tables[length]))
    g_once_init_leave (&tables[length], build_table (length));

  return tables[length];
}

static inline const Line *
look_up (const Line *table, GamePacked lines, guint index)
{
  return &table[(guint16) (lines >> 16 * index)];
}

static inline GamePacked
slide_lines (const Line *table, GamePacked lines, guint end)
{
  GamePacked slid = 0;

#pragma GCC unroll 4
  for (guint i = 0; i < GAME_PACKED_MAX_SIDE; i++)
    slid |= (GamePacked) look_up (table, lines, i)->slid[end] << 16 * i;

  return slid;
}

static inline void
slide (const Playout *self, Board board, Board after[GAME_N_DIRECTIONS])
{
#pragma GCC unroll 2
  for (guint end = 0; end < 2; end++)
    {
      GamePacked rows = slide_lines (self->row_table, board.rows, end);
      GamePacked columns = slide_lines (self->column_table, board.columns, end);

      after[GAME_DIRECTION_LEFT + end] = (Board){ rows, game_packed_transpose (rows) };
      after[GAME_DIRECTION_UP + end] = (Board){ game_packed_transpose (columns), columns };
    }
}

static inline float
rate (const Playout *self, Board board)
{
  float chain = 0, lines = 0;
  gint32 logarithm;

#pragma GCC unroll 4
  for (guint i = 0; i < GAME_PACKED_MAX_SIDE; i++)
    chain += self->row_weights[i] * look_up (self->row_table, board.rows, i)->chains[i % 2];

  if (self->planner.tidiness == 0)
    return chain;

#pragma GCC unroll 4
  for (guint i = 0; i < GAME_PACKED_MAX_SIDE; i++)
    lines += look_up (self->row_table, board.rows, i)->rating +
             look_up (self->column_table, board.columns, i)->rating;

  /* The chain counts by its logarithm, so that it keeps its weight against the lines as the tiles
   * grow. The bits of a float, read as a whole number, are close enough to that and much faster. */
  memcpy (&logarithm, &chain, sizeof logarithm);

  return (float) logarithm * (400.0F / (1 << 23)) + self->planner.tidiness * lines;
}

/* A plan is worth less than a board in hand, since a new tile may spoil it. */
static inline float
blend (float now, float planned)
{
  return 0.3F * now + 0.7F * planned;
}

/* A blocked slide leaves the board as it is, so it needs no test here. */
static float
rate_with_next_slide (const Playout *self, Board board)
{
  Board after[GAME_N_DIRECTIONS];
  float now = rate (self, board);
  float best = now;

  slide (self, board, after);

#pragma GCC unroll 4
  for (guint i = 0; i < GAME_N_DIRECTIONS; i++)
    {
      float value = rate (self, after[i]);

      best = MAX (best, value);
    }

  return blend (now, best);
}

/* Fills the start of `after` with the slides that change the board, and returns their number. */
static inline guint
list_slides (const Playout *self, Board board, Board after[GAME_N_DIRECTIONS])
{
  Board all[GAME_N_DIRECTIONS];
  guint n_legal = 0;

  slide (self, board, all);

#pragma GCC unroll 4
  for (guint i = 0; i < GAME_N_DIRECTIONS; i++)
    {
      after[n_legal] = all[i];
      n_legal += all[i].rows != board.rows;
    }

  return n_legal;
}

static float
rate_with_two_slides (const Playout *self, Board board)
{
  Board after[GAME_N_DIRECTIONS];
  guint n_legal = list_slides (self, board, after);
  float now = rate (self, board);
  float best = now;

  for (guint i = 0; i < n_legal; i++)
    {
      float value = rate_with_next_slide (self, after[i]);

      best = MAX (best, value);
    }

  return blend (now, best);
}

/* Returns FALSE if the board is stuck. */
static gboolean
make_move (const Playout *self, GamePacked *board, GameRandom *random)
{
  Board after[GAME_N_DIRECTIONS];
  guint n_legal = list_slides (self, (Board){ *board, game_packed_transpose (*board) }, after);
  float best_value = -G_MAXFLOAT;
  guint best = 0;

  if (n_legal == 0)
    return FALSE;

  for (guint i = 0; i < n_legal; i++)
    {
      float value = self->planner.depth > 2 ? rate_with_two_slides (self, after[i])
                                            : rate_with_next_slide (self, after[i]);

      best = value > best_value ? i : best;
      best_value = MAX (best_value, value);
    }

  if (game_random_next (random) % GAME_MOVES_PER_SLIP == 0)
    best = game_random_below (random, n_legal);

  *board = after[best].rows;

  return TRUE;
}

gboolean
game_planner_play_out (const GamePlanner *planner,
                       const GamePosition *after,
                       const GamePlayoutTerms *terms,
                       GameRandom *random)
{
  Playout self = { *planner, get_table (after->size.columns), get_table (after->size.rows) };
  const GamePackedTable *table = game_packed_table_get (after->size);
  GamePosition start = *after;
  GamePacked board;

  /* The largest tiles must fit into a word. */
  while (game_position_get_largest (&start) > GAME_PACKED_MAX_EXPONENT &&
         game_chain_resize_gap (&start, 1, -1))
    continue;

  board = game_packed_from_position (&start);
  for (int row = 0; row < after->size.rows; row++)
    self.row_weights[row] = powf (GAME_CHAIN_DECAY, (float) (row * after->size.columns));

  for (guint move = 0; move < terms->horizon; move++)
    {
      if (terms->goal != 0 && game_packed_holds (table, board, terms->goal))
        return FALSE;

      board = game_packed_add_tiles (table, board, terms->rules, random);
      if (!make_move (&self, &board, random))
        return TRUE;
    }

  return FALSE;
}
