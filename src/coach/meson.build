sources = files(
  'game-advice.c',
  'game-line-space.c',
  'game-network-space.c',
  'game-network.c',
  'game-packed.c',
  'game-review.c',
  'game-search.c',
  'game-shape.c',
  'game-symmetry.c',
  'game-weights.c',
)
