sources = files(
  'game-import.c',
  'game-log-reader.c',
  'game-log.c',
  'game-notation.c',
  'game-plain-text.c',
  'game-replay.c',
  'game-result-code.c',
  'game-table-layout.c',
  'game-table.c',
)
