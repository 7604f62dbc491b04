sources = files(
  'game-chart.c',
  'game-review-page.c',
  'game-stop.c',
  'game-timeline.c',
)
