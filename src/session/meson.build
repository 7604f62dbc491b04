sources = files(
  'game-autoplay.c',
  'game-clock.c',
  'game-editor.c',
  'game-hint.c',
  'game-options.c',
  'game-session.c',
  'game-settings.c',
  'game-stored-kind.c',
  'game-switcher.c',
)
