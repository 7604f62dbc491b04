sources = files(
  'game-application.c',
  'game-calendar.c',
  'game-ending.c',
  'game-file-actions.c',
  'game-keyboard.c',
  'game-message-view.c',
  'game-narrator.c',
  'game-picker.c',
  'game-play-layout.c',
  'game-quit-guard.c',
  'game-status-view.c',
  'game-window.c',
)
