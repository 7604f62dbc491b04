sources = files(
  'game-animation.c',
  'game-compat-access.c',
  'game-compat.c',
  'game-dialog.c',
  'game-renderer.c',
  'game-score-card.c',
  'game-strip.c',
  'game-widget.c',
)
