sources = files(
  'game-autoplay-command.c',
  'game-habits-command.c',
  'game-hint-command.c',
  'game-lessons-command.c',
  'game-odds-command.c',
  'game-play-command.c',
  'game-review-command.c',
  'game-show-command.c',
)
