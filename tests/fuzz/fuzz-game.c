#include "fuzz.h"
#include "test-support.h"

/* Whatever is recovered from a game file can be written and read again. */
int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GameHistory) history = test_read_log ((const char *) data, size, &error);

  if (history != NULL)
    test_assert_round_trip (history);
  else
    g_assert_nonnull (error);

  return 0;
}
