sources = files(
  'game-about-dialog.c',
  'game-help-dialog.c',
  'game-preferences-dialog.c',
  'game-shortcuts-dialog.c',
  'game-shortcuts.c',
)
