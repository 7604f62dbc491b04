sources = files(
  'game-application.c',
  'game-file-actions.c',
  'game-keyboard.c',
  'game-message-view.c',
  'game-play-area.c',
  'game-status-view.c',
  'game-window.c',
)
