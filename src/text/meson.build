sources = files(
  'game-diagnosis-text.c',
  'game-hint-text.c',
  'game-lesson-text.c',
  'game-phrases.c',
  'game-result-text.c',
  'game-review-text.c',
  'game-speech.c',
)
