#include "fuzz.h"
#include "game-file.h"
#include "test-support.h"

/* Any file, in any encoding, gives either an error or a game that can be saved and opened again. */
int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (data, (gssize) size, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GameHistory) history = game_file_read (stream, GAME_RULES_CLASSIC, NULL, &error);

  g_assert_true ((history == NULL) == (error != NULL));

  if (history != NULL)
    test_assert_round_trip (history);

  return 0;
}
