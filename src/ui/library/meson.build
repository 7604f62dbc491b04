sources = files(
  'game-library-page.c',
  'game-library-list.c',
  'game-statistics-view.c',
  'game-summary-row.c',
)
