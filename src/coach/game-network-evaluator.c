#include "game-network-evaluator.h"

/* Training seldom gets as far as a 32768, and four bits hold nothing larger. A board with
 * that much on it shrinks to a stage that the network knows well. */
#define UNFAMILIAR_SUM 32768
#define FAMILIAR_SUM 16384

/* New tiles would fill a gap below this. */
#define LOWEST_GAP 3

/* Keeps a board that is alive ahead of one that is lost, whatever the network says. */
#define MIN_VALUE 1e-3

static void
slide (const GameEvaluator *evaluator, const GameNode *board, GameSlides *slides)
{
  const GamePackedTable *table = ((const GameNetworkEvaluator *) evaluator)->table;
  GamePacked after[GAME_N_DIRECTIONS];
  guint32 points[GAME_N_DIRECTIONS];

  game_packed_slide (table, board->packed, after, points);

  for (guint i = 0; i < GAME_N_DIRECTIONS; i++)
    {
      slides->after[i].packed = after[i];
      slides->rewards[i] = points[i];
      slides->outcomes[i] = after[i] == board->packed ? GAME_OUTCOME_BLOCKED : GAME_OUTCOME_MOVED;

      if (evaluator->goal != 0 && game_packed_holds (table, after[i], evaluator->goal))
        slides->outcomes[i] = GAME_OUTCOME_WON;
    }
}

static double
evaluate (const GameEvaluator *evaluator, const GameNode *afterstate)
{
  double value = game_network_evaluate (((const GameNetworkEvaluator *) evaluator)->network,
                                        afterstate->packed);

  return MAX (value, MIN_VALUE);
}

static guint64
hash (const GameEvaluator *evaluator, const GameNode *board)
{
  return board->packed;
}

static guint
list_free (const GameEvaluator *evaluator, const GameNode *board, guint8 *cells)
{
  const GamePackedTable *table = ((const GameNetworkEvaluator *) evaluator)->table;
  guint n_free = 0;

  for (GamePacked rest = game_packed_find_free (table, board->packed); rest != 0; rest &= rest - 1)
    cells[n_free++] = (guint8) __builtin_ctzll (rest);

  return n_free;
}

static void
put (GameNode *board, guint8 cell, GameExponent exponent)
{
  board->packed = (board->packed & ~((GamePacked) 0xf << cell)) | (GamePacked) exponent << cell;
}

/* Halves the tiles above the highest value that the board lacks. Equal tiles stay equal and
 * unequal ones unequal, so the next move plays as before; only a merge further on may look nearer
 * than it is. Returns FALSE if there is no such gap. */
static gboolean
close_gap (GamePosition *position)
{
  guint n_cells = game_size_count_cells (position->size);
  GameExponent gap = game_position_get_largest (position);

  while (gap >= LOWEST_GAP && memchr (position->exponents, gap, n_cells) != NULL)
    gap--;

  if (gap < LOWEST_GAP)
    return FALSE;

  for (guint i = 0; i < n_cells; i++)
    if (position->exponents[i] > gap)
      position->exponents[i]--;

  return TRUE;
}

gboolean
game_network_evaluator_init (GameNetworkEvaluator *self,
                             const GameNetwork *network,
                             const GamePosition *position,
                             GameRules rules)
{
  GameExponent goal = game_evaluator_find_goal (position, rules);
  guint largest_possible = game_size_count_cells (position->size) + 1;
  GamePosition familiar = *position;

  if (game_position_get_sum (position) >= UNFAMILIAR_SUM)
    while (game_position_get_sum (&familiar) >= FAMILIAR_SUM && close_gap (&familiar))
      continue;

  if (game_position_get_largest (&familiar) >
          MIN (largest_possible, GAME_PACKED_MAX_EXPONENT - 1) ||
      (game_rules_get_info (rules)->ends_at_goal && goal == 0))
    return FALSE;

  *self = (GameNetworkEvaluator){
    .evaluator = {
      .root.packed = game_packed_from_position (&familiar),
      .rules = game_rules_get_info (rules),
      .goal = goal,
      .win_value = GAME_WIN_BONUS,
      .node_cost = 1,
      .slide = slide,
      .evaluate = evaluate,
      .hash = hash,
      .list_free = list_free,
      .put = put,
    },
    .table = game_packed_table_get (position->size.rows),
    .network = network,
  };

  return TRUE;
}
