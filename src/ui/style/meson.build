sources = files(
  'game-style.c',
)
