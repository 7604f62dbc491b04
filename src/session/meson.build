sources = files(
  'game-autoplay.c',
  'game-hint.c',
  'game-options.c',
  'game-practice-queue.c',
  'game-practice.c',
  'game-report-cache.c',
  'game-session.c',
  'game-settings.c',
  'game-study.c',
  'game-trend.c',
)
