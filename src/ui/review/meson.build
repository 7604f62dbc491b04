sources = files(
  'game-chart.c',
  'game-review-layout.c',
  'game-review-page.c',
  'game-stop-card.c',
  'game-stop.c',
  'game-timeline.c',
)
