#include "game-network-evaluator.h"

#include "game-endgame.h"
#include "game-weights.h"

/* New tiles would fill a gap below this. */
#define LOWEST_GAP 3

/* The network for layouts serves from a largest tile of 1024, and until the tiles sum to this much
 * more than its double. */
#define LOWEST_LAYOUT 10
#define LAYOUT_SLACK 256

/* It takes over where another network promises less than this share of what it does itself. The
 * others fall that low on few boards of their own play, and on nearly all that people build. Short
 * of 16384 they cope with more layouts, and their promises vary more. */
#define TAKEOVER_SHARE 0.55
#define EARLY_TAKEOVER_SHARE 0.35

/* The merges of a chain that makes a 32768 score about this much. */
#define POINTS_OF_CHAIN 65536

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

/* Halves the tiles above the highest value that the board lacks, or doubles them if `step` is 1.
 * Equal tiles stay equal and unequal ones unequal, so the next move plays as before; only a merge
 * further on may look nearer or further than it is. Returns FALSE if there is no such gap. */
static gboolean
resize_gap (GamePosition *position, int step)
{
  guint n_cells = game_size_count_cells (position->size);
  GameExponent gap = game_position_get_largest (position);

  while (gap >= LOWEST_GAP && memchr (position->exponents, gap, n_cells) != NULL)
    gap--;

  if (gap < LOWEST_GAP)
    return FALSE;

  for (guint i = 0; i < n_cells; i++)
    if (position->exponents[i] > gap)
      position->exponents[i] = (GameExponent) (position->exponents[i] + step);

  return TRUE;
}

static gboolean
init_with_spec (GameNetworkEvaluator *self,
                const GameNetworkSpec *spec,
                const GamePosition *position,
                const GError **weights_error)
{
  const GameNetwork *network = game_weights_get (spec, weights_error);

  if (network == NULL)
    return FALSE;

  *self = (GameNetworkEvaluator){
    .evaluator = {
      .root.packed = game_packed_from_position (position),
      .rules = game_rules_get_info (spec->rules),
      .goal = game_network_spec_get_goal (spec),
      .win_value = game_network_spec_get_win_bonus (spec),
      .unit = 1,
      .node_cost = 1,
      .min_share = spec->min_share,
      .slide = slide,
      .evaluate = evaluate,
      .hash = hash,
      .list_free = list_free,
      .put = put,
    },
    .table = game_packed_table_get (spec->size),
    .network = network,
  };

  return TRUE;
}

static gboolean
init_for_endgame (GameNetworkEvaluator *self,
                  GamePosition position,
                  GameRules rules,
                  const GError **weights_error)
{
  const GameNetworkSpec *spec = game_network_spec_find (position.size, rules, GAME_STAGE_ENDGAME);

  return spec != NULL && game_endgame_match (&position) &&
         init_with_spec (self, spec, &position, weights_error);
}

static gboolean
init_for_whole_game (GameNetworkEvaluator *self,
                     GamePosition position,
                     GameRules rules,
                     const GError **weights_error)
{
  const GameNetworkSpec *spec =
      game_network_spec_find (position.size, rules, GAME_STAGE_WHOLE_GAME);
  guint largest_possible = game_size_count_cells (position.size) + 1;
  gboolean is_past_goal =
      game_rules_get_info (rules)->ends_at_goal && game_evaluator_find_goal (&position, rules) == 0;

  if (spec == NULL || is_past_goal)
    return FALSE;

  if (spec->unfamiliar_sum > 0 && game_position_get_sum (&position) >= spec->unfamiliar_sum)
    while (game_position_get_sum (&position) >= spec->familiar_sum && resize_gap (&position, -1))
      continue;

  return game_position_get_largest (&position) <=
             MIN (largest_possible, GAME_PACKED_MAX_EXPONENT - 1) &&
         init_with_spec (self, spec, &position, weights_error);
}

static gboolean
init_for_layout (GameNetworkEvaluator *self,
                 GamePosition position,
                 GameRules rules,
                 const GError **weights_error)
{
  const GameNetworkSpec *spec = game_network_spec_find (position.size, rules, GAME_STAGE_LAYOUTS);
  GameExponent largest = game_position_get_largest (&position);
  guint64 goal = game_exponent_to_value (largest + 1);
  guint64 sum = game_position_get_sum (&position);

  if (spec == NULL || largest < LOWEST_LAYOUT || sum < goal - (goal >> GAME_ENDGAME_N_TILES) ||
      sum > goal + LAYOUT_SLACK)
    return FALSE;

  while (game_position_get_largest (&position) != GAME_ENDGAME_GOAL - 1)
    if (!resize_gap (&position, largest < GAME_ENDGAME_GOAL ? 1 : -1))
      return FALSE;

  if (!init_with_spec (self, spec, &position, weights_error))
    return FALSE;

  /* A certain doubling is then worth what it is to the other networks. */
  self->evaluator.unit =
      GAME_ENDGAME_BONUS / (GAME_LAYOUT_MOVE_REWARD * game_endgame_count_moves (&position) +
                            POINTS_OF_CHAIN + self->evaluator.win_value);

  return TRUE;
}

/* What the network makes of its position without a search, in points. */
static double
get_promise (const GameEvaluator *evaluator)
{
  GameSlides slides;
  double best = 0;

  slide (evaluator, &evaluator->root, &slides);

  for (guint i = 0; i < GAME_N_DIRECTIONS; i++)
    if (slides.outcomes[i] != GAME_OUTCOME_BLOCKED)
      best = MAX (best, slides.rewards[i] + evaluate (evaluator, &slides.after[i]));

  return best * evaluator->unit;
}

gboolean
game_network_evaluator_init (GameNetworkEvaluator *self,
                             const GamePosition *position,
                             GameRules rules,
                             const GError **weights_error)
{
  gboolean has_network = init_for_endgame (self, *position, rules, weights_error) ||
                         init_for_whole_game (self, *position, rules, weights_error);
  gboolean is_early = game_position_get_largest (position) < GAME_ENDGAME_GOAL - 1;
  double share = is_early ? EARLY_TAKEOVER_SHARE : TAKEOVER_SHARE;
  GameNetworkEvaluator rival;

  if (!init_for_layout (&rival, *position, rules, weights_error))
    return has_network;

  /* A network expects little from a layout that it has never seen. */
  if (!has_network || get_promise (&self->evaluator) < share * get_promise (&rival.evaluator))
    *self = rival;

  return TRUE;
}
