sources = files(
  'game-adviser.c',
  'game-autoplay.c',
  'game-options.c',
  'game-session.c',
  'game-settings.c',
)
