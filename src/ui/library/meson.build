sources = files(
  'game-library-page.c',
  'game-statistics-view.c',
  'game-summary-row.c',
)
