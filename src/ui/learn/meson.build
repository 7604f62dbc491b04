sources = files(
  'game-exercise-page.c',
  'game-practice-page.c',
)
