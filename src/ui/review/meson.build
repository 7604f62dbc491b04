sources = files(
  'game-chart.c',
  'game-review-page.c',
  'game-stop-card.c',
  'game-stop.c',
  'game-timeline.c',
  'game-trend-view.c',
)
