#include "game-network-evaluator.h"

#include "game-chain.h"
#include "game-endgame.h"
#include "game-weights.h"

/* New tiles would fill a gap below this. */
#define LOWEST_GAP 3

/* On 4×4, training seldom gets to tiles with the first sum. From there on, the largest ones are
 * halved until they sum to less than the second. */
#define UNFAMILIAR_SUM 24576
#define FAMILIAR_SUM 16384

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

static gboolean
match_whole_game (GamePosition *position)
{
  guint n_cells = game_size_count_cells (position->size);

  if (n_cells == 16 && game_position_get_sum (position) >= UNFAMILIAR_SUM)
    while (game_position_get_sum (position) >= FAMILIAR_SUM &&
           game_chain_resize_gap (position, LOWEST_GAP, -1))
      continue;

  return game_position_get_largest (position) <= MIN (n_cells + 1, GAME_PACKED_MAX_EXPONENT - 1);
}

static gboolean
match_layout (GamePosition *position)
{
  GameExponent largest = game_position_get_largest (position);
  guint64 goal = game_exponent_to_value (largest + 1);
  guint64 sum = game_position_get_sum (position);

  if (largest < LOWEST_LAYOUT || sum < goal - (goal >> GAME_ENDGAME_N_TILES) ||
      sum > goal + LAYOUT_SLACK)
    return FALSE;

  while (game_position_get_largest (position) != GAME_ENDGAME_GOAL - 1)
    if (!game_chain_resize_gap (position, LOWEST_GAP, largest < GAME_ENDGAME_GOAL ? 1 : -1))
      return FALSE;

  return TRUE;
}

/* Each changes the tiles to ones that the stage's network knows, or returns FALSE. */
static gboolean (*const matchers[]) (GamePosition *position) = {
  [GAME_STAGE_WHOLE_GAME] = match_whole_game,
  [GAME_STAGE_ENDGAME] = game_endgame_match,
  [GAME_STAGE_LAYOUTS] = match_layout,
};

static gboolean
init_for_stage (GameNetworkEvaluator *self,
                GameStage stage,
                GamePosition position,
                GameRules rules,
                const GError **weights_error)
{
  const GameNetworkSpec *spec = game_network_spec_find (position.size, rules, stage);
  gboolean is_past_goal =
      game_rules_get_info (rules)->ends_at_goal && game_evaluator_find_goal (&position, rules) == 0;

  if (spec == NULL || is_past_goal || !matchers[stage](&position))
    return FALSE;

  *self = (GameNetworkEvaluator){
    .evaluator = {
      .root.packed = game_packed_from_position (&position),
      .rules = game_rules_get_info (rules),
      .goal = spec->goal,
      .win_value = spec->win_bonus,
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
    .network = game_weights_get (spec, weights_error),
  };

  /* A certain doubling is then worth what it is to the other networks. */
  if (stage == GAME_STAGE_LAYOUTS)
    self->evaluator.unit =
        GAME_ENDGAME_BONUS / (GAME_LAYOUT_MOVE_REWARD * game_endgame_count_moves (&position) +
                              POINTS_OF_CHAIN + self->evaluator.win_value);

  return self->network != NULL;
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
  gboolean has_network =
      init_for_stage (self, GAME_STAGE_ENDGAME, *position, rules, weights_error) ||
      init_for_stage (self, GAME_STAGE_WHOLE_GAME, *position, rules, weights_error);
  gboolean is_early = game_position_get_largest (position) < GAME_ENDGAME_GOAL - 1;
  double share = is_early ? EARLY_TAKEOVER_SHARE : TAKEOVER_SHARE;
  GameNetworkEvaluator rival;

  if (!init_for_stage (&rival, GAME_STAGE_LAYOUTS, *position, rules, weights_error))
    return has_network;

  /* A network expects little from a layout that it has never seen. */
  if (!has_network || get_promise (&self->evaluator) < share * get_promise (&rival.evaluator))
    *self = rival;

  return TRUE;
}
