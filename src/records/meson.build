sources = files(
  'game-records.c',
  'game-statistics.c',
  'game-summary.c',
)
