sources = files(
  'game-lessons.c',
  'game-lookahead.c',
  'game-packed-planner.c',
  'game-planner.c',
  'game-reason.c',
  'game-risk.c',
  'game-tip.c',
)
