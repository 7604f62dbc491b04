#include "game-plain-text.h"

#include "game-strings.h"

#include <string.h>

#define LIST_ITEM "[^\\s,;]++"

/* No tile ends in 128, 256 or 512, so those groups are cells of their own. */
#define GROUPED_NUMBER "\\b[1-9]\\d{0,2}(?:[,. \"](?!128|256|512)\\d{3}){1,5}\\b"

/* Quotation marks, the ">" of a quoted message, and the "board =" or "array(" before a list. */
#define DECORATION "\"|^>[> ]*|^[a-z][a-z_. ]*+[=:(][a-z_. (]*+(?=\\[)"

/* A middle dot beside a word is a title's punctuation, not a free cell. */
#define DOT_IN_TITLE "(?<=[a-z]{2}) ·(?= (?!·))|(?<!·) ·(?= [a-z]{2})"

#define LIST_OF_LINES "(?<=[[{])[^][{}\n]*+\n[^][{}]*+(?=[]}])"

/* Returns the plain character that stands for this one, or 0 for an invisible one. */
static gunichar
simplify_character (gunichar character)
{
  if (g_utf8_strchr ("│┃║┆┊╎¦｜", -1, character) != NULL)
    return '|';
  if (character >= 0x2500 && character <= 0x257f) /* the rest of Unicode's box drawing */
    return '=';
  if (g_utf8_strchr ("·∙⋅・", -1, character) != NULL)
    return '.';
  if (g_utf8_strchr ("–—−", -1, character) != NULL)
    return '-';
  if (g_utf8_strchr ("'`‘’“”", -1, character) != NULL)
    return '"';
  if (g_unichar_isdigit (character))
    return '0' + (gunichar) g_unichar_digit_value (character);
  if (g_unichar_isspace (character) && character != '\t')
    return g_utf8_strchr ("\n\r\u2028\u2029", -1, character) != NULL ? '\n' : ' ';

  return g_unichar_type (character) == G_UNICODE_FORMAT ? 0 : character;
}

/* "1,024" is one cell wherever it stands, since no power of two splits into a list of tiles. It
 * keeps its width, so that columns stay aligned. */
static gboolean
join_thousands (const GMatchInfo *match, GString *result, gpointer unused)
{
  g_autofree char *number = g_match_info_fetch (match, 0);
  g_autofree char *digits = g_strdup (number);
  guint64 value;

  game_str_replace (&digits, "\\D", "");
  value = g_ascii_strtoull (digits, NULL, 10);
  g_string_append_printf (result, "%*s", (int) strlen (number),
                          (value & (value - 1)) == 0 ? digits : number);

  return FALSE;
}

/* A list over several lines is one row, unless the lines are rows of equal length. The line ends
 * move behind the list, so that the later lines keep their numbers. */
static gboolean
join_list (const GMatchInfo *match, GString *result, gpointer unused)
{
  g_autofree char *list = g_match_info_fetch (match, 0);
  g_autofree char *line_ends = g_strnfill (game_str_count (list, "\n"), '\n');
  const char *start = list + strspn (list, " \t\n");
  g_autofree char *first_line = g_strndup (start, strcspn (start, "\n"));
  guint width = game_str_count (first_line, LIST_ITEM);
  guint n_lines = game_str_count (list, "^[ \t]*+\\S");

  if (width > 1 && game_str_count (list, LIST_ITEM) == width * n_lines)
    {
      game_str_replace (&list, ",(?= *\n)", "");
      g_string_append (result, list);
      return FALSE;
    }

  /* Commas keep a list with words in it from passing for a title. */
  game_str_replace (&list, ",(?=\\s*+\\z)|\n",
                    game_str_has (list, "\\b(?!null|none)[a-z]") ? "," : " ");
  g_string_append_printf (result, "%s%s", list, line_ends);

  return FALSE;
}

char *
game_plain_text_new (const char *raw)
{
  g_autofree char *valid = g_utf8_make_valid (raw, -1);
  GString *plain = g_string_new (NULL);
  char *text;

  game_str_replace (&valid, DOT_IN_TITLE, "");

  for (const char *next = valid; *next != '\0'; next = g_utf8_next_char (next))
    {
      gunichar character = simplify_character (g_utf8_get_char (next));

      if (character != 0 && !g_str_has_prefix (next, "\r\n"))
        g_string_append_unichar (plain, character);
    }

  text = g_string_free (plain, FALSE);
  game_str_replace_eval (&text, GROUPED_NUMBER, join_thousands);
  game_str_replace (&text, "(\"\\d+),(" GAME_DECIMALS ")\"", "\\1.\\2 ");
  game_str_replace (&text, DECORATION, " ");
  game_str_replace_eval (&text, LIST_OF_LINES, join_list);

  /* A closing bracket ends a row, and a second one ends the board. */
  game_str_replace (&text, "([])}][\\s,;]*+)(?=[])}])", "\\1" GAME_END_OF_BOARD);
  game_str_replace (&text, "[])}][ \t;,]*", "/");
  g_strdelimit (text, "[({", ' ');

  return text;
}
