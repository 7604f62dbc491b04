sources = files(
  'game-adaptive-box.c',
  'game-clamp.c',
  'game-compat-a11y.c',
  'game-compat.c',
  'game-dialog.c',
  'game-page-stack.c',
  'game-page.c',
  'game-progress-view.c',
  'game-score-card.c',
  'game-widget.c',
)
