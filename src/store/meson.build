sources = files(
  'game-autosave.c',
  'game-copies.c',
  'game-disk.c',
  'game-file-writer.c',
  'game-file.c',
  'game-gnome-save.c',
  'game-index.c',
  'game-journal.c',
  'game-library.c',
  'game-slots.c',
)
