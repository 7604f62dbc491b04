sources = files(
  'game-layouts.c',
  'game-learner.c',
  'game-training.c',
)
