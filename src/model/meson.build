sources = files(
  'game-board.c',
  'game-change.c',
  'game-stage.c',
)
