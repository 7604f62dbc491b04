sources = files(
  'game-endgame.c',
  'game-estimate.c',
  'game-line-evaluator.c',
  'game-network-evaluator.c',
  'game-network-spec.c',
  'game-network.c',
  'game-packed.c',
  'game-review.c',
  'game-search.c',
  'game-symmetry.c',
  'game-weights.c',
)
