#include "game-text.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

char *
game_text_trim (const char *text)
{
  return g_strstrip (g_strdup (game_text_skip_mark (text)));
}

const char *
game_text_skip_mark (const char *text)
{
  return g_str_has_prefix (text, BYTE_ORDER_MARK) ? text + strlen (BYTE_ORDER_MARK) : text;
}

gboolean
game_text_consists_of (const char *text, const char *characters)
{
  return text[strspn (text, characters)] == '\0';
}
