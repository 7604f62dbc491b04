sources = files(
  'game-arrows.c',
  'game-board-view.c',
  'game-grid.c',
  'game-keys.c',
  'game-motion.c',
  'game-reading-keys.c',
  'game-swipe.c',
  'game-tile-view.c',
)
