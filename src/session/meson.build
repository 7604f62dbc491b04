sources = files(
  'game-autoplay.c',
  'game-hint.c',
  'game-options.c',
  'game-practice-queue.c',
  'game-practice.c',
  'game-report-cache.c',
  'game-session.c',
  'game-settings.c',
  'game-stored-kind.c',
  'game-study.c',
  'game-switcher.c',
  'game-trend.c',
)
