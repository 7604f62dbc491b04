#include "game-text.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

char *
game_text_trim (const char *text)
{
  if (g_str_has_prefix (text, BYTE_ORDER_MARK))
    text += strlen (BYTE_ORDER_MARK);

  return g_strstrip (g_strdup (text));
}
