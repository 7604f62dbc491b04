sources = files(
  'game-library-dialog.c',
  'game-library-list.c',
  'game-score-chart.c',
  'game-statistics-view.c',
  'game-summary-row.c',
)
