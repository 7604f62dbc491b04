sources = files(
  'game-diagnosis.c',
  'game-habit.c',
  'game-judgement.c',
  'game-lessons.c',
  'game-lookahead.c',
  'game-planner.c',
  'game-reason.c',
  'game-review.c',
  'game-risk.c',
)
