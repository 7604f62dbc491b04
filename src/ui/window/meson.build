sources = files(
  'game-application.c',
  'game-autoplay-bar.c',
  'game-coach-actions.c',
  'game-file-actions.c',
  'game-keyboard.c',
  'game-message-view.c',
  'game-play-area.c',
  'game-save-banner.c',
  'game-status-view.c',
  'game-window.c',
)
