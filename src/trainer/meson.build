sources = files(
  'game-learner.c',
  'game-training.c',
)
