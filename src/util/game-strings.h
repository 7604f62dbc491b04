#pragma once

#include <glib.h>

/* Returns a copy of typed or pasted text without its byte-order mark and outer white space. */
char *game_str_trim (const char *text);

const char *game_str_skip_bom (const char *text);

/* Whether the text has no characters but these. An empty text passes. */
gboolean game_str_consists_of (const char *text, const char *characters);
