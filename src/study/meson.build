sources = files(
  'game-practice-queue.c',
  'game-practice.c',
  'game-report-cache.c',
  'game-study.c',
  'game-trend.c',
)
