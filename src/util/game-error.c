#include "game-error.h"

#include <glib/gi18n.h>

#define MAX_QUOTED_CHARACTERS 48

/* G_DEFINE_QUARK() caches the quark without a lock, and several workers can fail at once. */
GQuark
game_error_quark (void)
{
  return g_quark_from_static_string ("GameError");
}

gboolean
game_set_error (GError **error, GameError code, guint64 line, const char *format, ...)
{
  g_autofree char *number = g_strdup_printf ("%" G_GUINT64_FORMAT, line);
  g_autofree char *cause = NULL;
  va_list arguments;

  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (line > 0)
    /* Translators: the number of a line, then what is wrong with it. */
    g_set_error (error, GAME_ERROR, (int) code, _ ("Line %s: %s"), number, cause);
  else
    g_set_error_literal (error, GAME_ERROR, (int) code, cause);

  return FALSE;
}

char *
game_error_quote (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  glong length = g_utf8_strlen (valid, -1);
  g_autofree char *start = g_utf8_substring (valid, 0, MIN (length, MAX_QUOTED_CHARACTERS));

  /* Translators: what the player typed, then "..." if it was cut short. English keeps to ASCII
   * here because it is also what a terminal in the C locale gets. */
  return g_strdup_printf (_ ("\"%s%s\""), start, length > MAX_QUOTED_CHARACTERS ? "..." : "");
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

void
game_error_print (const GError *error)
{
  g_autofree char *line = error != NULL ? game_error_to_line (error) : NULL;

  if (line != NULL)
    g_printerr ("%s", line);
}
