sources = files(
  'game-course.c',
  'game-drill-page.c',
  'game-exercise-page.c',
  'game-learn-page.c',
  'game-practice-page.c',
  'game-stage-page.c',
  'game-study-layout.c',
)
