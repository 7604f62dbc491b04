#include "fuzz.h"
#include "game-import.h"
#include "test-support.h"

/* A position or a GNOME 2048 save is refused with a cause, or reads as one that can be written. */
int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_strndup ((const char *) data, size);
  g_autofree char *written = NULL;
  g_autofree char *notice = NULL;
  g_autoptr (GError) error = NULL;
  GamePosition again;
  GameSetup setup;

  if (!game_import_parse (text != NULL ? text : "", &setup, &notice, &error))
    {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      return 0;
    }

  written = game_notation_format_table (&setup.position);
  again = test_position (written);
  g_assert_true (game_position_equal (&again, &setup.position));

  return 0;
}
