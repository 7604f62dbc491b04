sources = files(
  'game-editor-dialog.c',
)
