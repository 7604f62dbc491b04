sources = files(
  'game-error.c',
  'game-locale.c',
  'game-paths.c',
  'game-strings.c',
)
