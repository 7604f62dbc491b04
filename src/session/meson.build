sources = files(
  'game-autoplay.c',
  'game-hint.c',
  'game-options.c',
  'game-session.c',
  'game-settings.c',
)
