sources = files(
  'game-habit-rows.c',
  'game-library-page.c',
  'game-statistics-view.c',
  'game-summary-row.c',
)
