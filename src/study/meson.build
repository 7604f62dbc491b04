sources = files(
  'game-kept-lessons.c',
  'game-practice-queue.c',
  'game-practice.c',
  'game-study.c',
  'game-trend.c',
)
