sources = files(
  'game-hint-text.c',
  'game-phrases.c',
  'game-speech.c',
  'game-verdict-text.c',
)
