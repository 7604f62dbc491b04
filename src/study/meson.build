sources = files(
  'game-challenge.c',
  'game-exercise.c',
  'game-kept-lessons.c',
  'game-practice.c',
)
