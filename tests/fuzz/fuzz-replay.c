#include "fuzz.h"
#include "game-replay.h"
#include "test-support.h"

/* A 2048verse replay is refused with a cause, or reads as a game that can be saved and opened. */
int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *bytes = size > 0 ? g_strndup ((const char *) data, size) : g_strdup ("");
  g_autoptr (GameHistory) history = NULL;
  g_autoptr (GError) error = NULL;

  if (!game_replay_recognizes (bytes))
    return 0;

  history = game_replay_parse (bytes, &error);
  g_assert_true ((history == NULL) == (error != NULL));

  if (history != NULL)
    test_assert_round_trip (history);

  return 0;
}
