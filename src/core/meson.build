sources = files(
  'game-day.c',
  'game-direction.c',
  'game-history.c',
  'game-position.c',
  'game-random.c',
  'game-rules.c',
  'game-slide.c',
  'game-state.c',
)
