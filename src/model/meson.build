sources = files(
  'game-board.c',
  'game-change.c',
)
