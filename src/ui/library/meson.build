sources = files(
  'game-games-dialog.c',
  'game-games-list.c',
  'game-score-chart.c',
  'game-statistics-view.c',
  'game-summary-row.c',
)
