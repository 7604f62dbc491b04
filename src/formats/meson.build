sources = files(
  'game-import.c',
  'game-log-reader.c',
  'game-log.c',
  'game-notation.c',
  'game-replay.c',
  'game-result-code.c',
  'game-splitter.c',
  'game-table-checks.c',
  'game-table.c',
)
