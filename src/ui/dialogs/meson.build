sources = files(
  'game-help.c',
  'game-preferences-dialog.c',
  'game-shortcuts.c',
)
