sources = files(
  'game-desktop.c',
  'game-style.c',
)
