#pragma once

#include <glib.h>

/* Selects the player's language. Each program calls this first. */
void game_locale_init (void);

/* Returns the number with the locale's grouping, such as "36,112". */
char *game_locale_format_number (guint64 number);

/* Returns a count that selects the right plural form even where ngettext() takes only 32 bits. */
gulong game_locale_plural (guint64 number);
