#include "game-error.h"

#include <glib/gi18n.h>

#define MAX_QUOTED_CHARACTERS 32

G_DEFINE_QUARK (GameError, game_error)

char *
game_error_quote (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *start = NULL;
  glong length = g_utf8_strlen (valid, -1);

  start = g_utf8_substring (valid, 0, MIN (length, MAX_QUOTED_CHARACTERS));

  /* Translators: what the player typed, then "..." if it was cut short. English keeps to ASCII
   * here because it is also what a terminal in the C locale gets. */
  return g_strdup_printf (_("\"%s%s\""), start, length > MAX_QUOTED_CHARACTERS ? "..." : "");
}

char *
game_error_to_line (const GError *error)
{
  g_autofree char *message = g_utf8_make_valid (error->message, -1);

  for (char *byte = message; *byte != '\0'; byte++)
    if (g_ascii_iscntrl (*byte))
      *byte = ' ';

  return g_strdup_printf ("%s: %s\n", g_get_prgname (), message);
}
