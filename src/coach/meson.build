sources = files(
  'game-advice.c',
  'game-line-evaluator.c',
  'game-network-evaluator.c',
  'game-network.c',
  'game-packed.c',
  'game-review.c',
  'game-search.c',
  'game-shape.c',
  'game-symmetry.c',
  'game-weights.c',
)
