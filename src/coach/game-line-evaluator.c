#include "game-line-evaluator.h"

#include "game-slide.h"

#include <math.h>

/* A line scores for its free cells and for the merges that it offers. It pays for the bulk of its
 * tiles, which merging lessens, and for each climb against its general slope. The terms are
 * those that Robert Xiao and Petr Morávek found for 4×4, and so are the first two weights. Theirs
 * for a climb grows with the fourth power of the exponent; with the square, and with more weight on
 * bulk, games on 3×4, 4×5 and 5×5 last longer. */
#define FREE_WEIGHT 270.0
#define MERGE_WEIGHT 700.0
#define BULK_WEIGHT 30.0
#define CLIMB_WEIGHT 1175.0

/* How far below its ideal a full board is in a bad way, for each line: it grows with the fourth
 * power of the largest exponent. With this many free cells it takes twice the disorder, and on a
 * roomy board hardly any matters. */
#define RANGE_WEIGHT 47.0
#define MIN_RANGE_PER_LINE 20000.0
#define COMFORTABLE_FREE 6.0

#define CELLS_PER_COST 6

/* A search is 1.7 times as fast with this as with game_slide_compute(), which needs a position.
 * `after` must start out empty. Returns the largest exponent that a merge made, or 0. */
static GameExponent
slide_line (const GameExponent *before, GameExponent *after, GameLine line)
{
  int to = line.first - line.stride;
  GameExponent candidate = 0;
  GameExponent largest = 0;

  for (int from = line.first; line.length-- > 0; from += line.stride)
    {
      if (before[from] == 0)
        continue;

      if (before[from] == candidate)
        {
          after[to]++;
          largest = MAX (largest, after[to]);
          candidate = 0;
        }
      else
        {
          to += line.stride;
          after[to] = candidate = before[from];
        }
    }

  return largest;
}

static void
slide (const GameEvaluator *evaluator, const GameNode *board, GameSlides *slides)
{
  GameSize size = ((const GameLineEvaluator *) evaluator)->size;
  guint n_cells = game_size_count_cells (size);

  for (GameDirection direction = 0; direction < GAME_N_DIRECTIONS; direction++)
    {
      GameExponent *after = memset (slides->after[direction].cells, 0, n_cells);
      gboolean wins = FALSE;

      for (int i = 0; i < game_line_count (size, direction); i++)
        wins |=
            slide_line (board->cells, after, game_line_get (size, direction, i)) >= evaluator->goal;

      slides->rewards[direction] = 0;

      if (memcmp (after, board->cells, n_cells) == 0)
        slides->outcomes[direction] = GAME_OUTCOME_BLOCKED;
      else
        slides->outcomes[direction] =
            wins && evaluator->goal != 0 ? GAME_OUTCOME_WON : GAME_OUTCOME_MOVED;
    }
}

static double
score_line (const GameLineEvaluator *self, const GameExponent *cells, GameLine line)
{
  double height = self->height[cells[line.first]];
  double slope = -height;
  double unevenness = 0;
  GameExponent last_tile = 0;
  guint n_merges = 0;

  for (int i = line.first; line.length-- > 0; i += line.stride)
    {
      unevenness += fabs (self->height[cells[i]] - height);
      height = self->height[cells[i]];
      n_merges += cells[i] != 0 && cells[i] == last_tile;
      last_tile = cells[i] != 0 ? cells[i] : last_tile;
    }

  /* Of all the ups and downs, those that the slope from end to end does not explain come
   * in pairs. */
  slope += height;

  return 2 * MERGE_WEIGHT * n_merges - (unevenness - fabs (slope)) / 2;
}

static double
evaluate (const GameEvaluator *evaluator, const GameNode *afterstate)
{
  const GameLineEvaluator *self = (const GameLineEvaluator *) evaluator;
  double score = 0;

  for (guint i = 0; i < game_size_count_cells (self->size); i++)
    score -= self->bulk[afterstate->cells[i]];
  for (int i = 0; i < self->size.rows; i++)
    score +=
        score_line (self, afterstate->cells, game_line_get (self->size, GAME_DIRECTION_LEFT, i));
  for (int i = 0; i < self->size.columns; i++)
    score += score_line (self, afterstate->cells, game_line_get (self->size, GAME_DIRECTION_UP, i));

  /* However bad the board, less bad is better, and anything is better than lost. */
  score = (score - self->ideal) / self->range;

  return score >= 0 ? 1 + score : 1 / (1 - score);
}

static guint64
hash (const GameEvaluator *evaluator, const GameNode *board)
{
  guint n_cells = game_size_count_cells (((const GameLineEvaluator *) evaluator)->size);
  guint64 sum = 0;

  for (guint i = 0; i < n_cells; i++)
    {
      sum = (sum + board->cells[i]) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
      sum ^= sum >> 29;
    }

  return sum;
}

static guint
list_free (const GameEvaluator *evaluator, const GameNode *board, guint8 *cells)
{
  guint n_cells = game_size_count_cells (((const GameLineEvaluator *) evaluator)->size);
  guint n_free = 0;

  for (guint i = 0; i < n_cells; i++)
    if (board->cells[i] == 0)
      cells[n_free++] = (guint8) i;

  return n_free;
}

static void
put (GameNode *board, guint8 cell, GameExponent exponent)
{
  board->cells[cell] = exponent;
}

void
game_line_evaluator_init (GameLineEvaluator *self, const GamePosition *position, GameRules rules)
{
  guint n_cells = game_size_count_cells (position->size);
  guint n_lines = position->size.rows + position->size.columns;
  guint64 sum = game_position_get_sum (position);
  double room = game_position_count_free (position) / COMFORTABLE_FREE;

  self->evaluator = (GameEvaluator){
    .rules = game_rules_get_info (rules),
    .goal = game_evaluator_find_goal (position, rules),
    .win_value = 2,
    .unit = 1,
    .node_cost = 1 + n_cells / CELLS_PER_COST,
    .slide = slide,
    .evaluate = evaluate,
    .hash = hash,
    .list_free = list_free,
    .put = put,
  };
  self->size = position->size;
  memcpy (self->evaluator.root.cells, position->exponents, n_cells);

  /* Each cell lies on two lines. */
  for (guint i = 0; i < G_N_ELEMENTS (self->bulk); i++)
    {
      self->bulk[i] = 2 * (i == 0 ? -FREE_WEIGHT : BULK_WEIGHT * i * i * i * sqrt (i));
      self->height[i] = CLIMB_WEIGHT * i * i;
    }

  /* Merged as far as they go, the tiles would be the binary digits of their sum. */
  self->ideal = -self->bulk[0] * n_cells;
  for (guint exponent = 1; exponent <= GAME_MAX_EXPONENT; exponent++)
    if ((sum >> exponent & 1) != 0)
      self->ideal -= self->bulk[exponent] - self->bulk[0];

  self->range =
      n_lines * (1 + room * room) *
      MAX (MIN_RANGE_PER_LINE, RANGE_WEIGHT * pow (game_position_get_largest (position), 4));
}
