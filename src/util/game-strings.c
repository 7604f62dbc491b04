#include "game-strings.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

char *
game_str_trim (const char *text)
{
  return g_strstrip (g_strdup (game_str_skip_bom (text)));
}

const char *
game_str_skip_bom (const char *text)
{
  return g_str_has_prefix (text, BYTE_ORDER_MARK) ? text + strlen (BYTE_ORDER_MARK) : text;
}

gboolean
game_str_consists_of (const char *text, const char *characters)
{
  return text[strspn (text, characters)] == '\0';
}
