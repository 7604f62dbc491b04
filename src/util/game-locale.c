#include "config.h"

#include "game-locale.h"

#include "game-paths.h"

#include <glib/gi18n.h>
#include <locale.h>

/* No language's plural rule looks at more than the last six digits. */
#define PLURAL_PERIOD 1000000

void
game_locale_init (void)
{
  g_autofree char *own = game_paths_find (LOCALE_DIR_WHEN_BUILT, LOCALE_DIR_WHEN_INSTALLED);

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, own != NULL ? own : LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

char *
game_locale_format_number (guint64 number)
{
  g_autofree char *native = g_strdup_printf ("%'" G_GUINT64_FORMAT, number);
  char *utf8 = g_locale_to_utf8 (native, -1, NULL, NULL, NULL);

  return utf8 != NULL ? utf8 : g_strdup_printf ("%" G_GUINT64_FORMAT, number);
}

gulong
game_locale_plural (guint64 number)
{
  return (gulong) (number < PLURAL_PERIOD ? number : number % PLURAL_PERIOD + PLURAL_PERIOD);
}
