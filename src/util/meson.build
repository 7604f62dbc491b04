sources = files(
  'game-error.c',
  'game-locale.c',
  'game-parallel.c',
  'game-paths.c',
  'game-progress.c',
  'game-strings.c',
)
