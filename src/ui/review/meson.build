sources = files(
  'game-prospects-chart.c',
  'game-replay-dialog.c',
  'game-replay-view.c',
  'game-review-dialog.c',
  'game-verdict-row.c',
)
