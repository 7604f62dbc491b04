sources = files(
  'game-lesson-boards.c',
  'game-lessons-view.c',
  'game-moves-dialog.c',
  'game-replay-dialog.c',
  'game-replay-view.c',
  'game-review-dialog.c',
  'game-risk-chart.c',
  'game-trend-view.c',
  'game-verdict-row.c',
)
