sources = files(
  'game-course.c',
  'game-drill-page.c',
  'game-exercise-layout.c',
  'game-exercise-page.c',
  'game-learn-page.c',
  'game-practice-page.c',
  'game-stage-page.c',
)
