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

GRegex *
game_str_get_regex (const char *pattern)
{
  static GMutex mutex;
  static GHashTable *regexes;
  GRegex *regex;

  g_mutex_lock (&mutex);

  if (regexes == NULL)
    regexes = g_hash_table_new (NULL, NULL);

  regex = g_hash_table_lookup (regexes, pattern);
  if (regex == NULL)
    {
      regex = g_regex_new (pattern,
                           G_REGEX_RAW | G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_NEWLINE_LF,
                           0, NULL);
      g_hash_table_insert (regexes, (gpointer) pattern, regex);
    }

  g_mutex_unlock (&mutex);
  return regex;
}

guint
game_str_count (const char *text, const char *pattern)
{
  g_autoptr (GMatchInfo) match = NULL;
  guint count = 0;

  g_regex_match (game_str_get_regex (pattern), text, 0, &match);
  for (; g_match_info_matches (match); g_match_info_next (match, NULL))
    count++;

  return count;
}

gboolean
game_str_has (const char *text, const char *pattern)
{
  return g_regex_match (game_str_get_regex (pattern), text, 0, NULL);
}

void
game_str_replace (char **text, const char *pattern, const char *replacement)
{
  g_autofree char *old = *text;

  *text = g_regex_replace (game_str_get_regex (pattern), old, -1, 0, replacement, 0, NULL);
}

void
game_str_replace_eval (char **text, const char *pattern, GRegexEvalCallback callback)
{
  g_autofree char *old = *text;

  *text = g_regex_replace_eval (game_str_get_regex (pattern), old, -1, 0, 0, callback, NULL, NULL);
}
