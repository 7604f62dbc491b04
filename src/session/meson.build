sources = files(
  'game-autoplay.c',
  'game-editor.c',
  'game-habit-tracker.c',
  'game-hint.c',
  'game-load.c',
  'game-loader.c',
  'game-options.c',
  'game-scoreboard.c',
  'game-session.c',
  'game-settings.c',
  'game-warner.c',
)
