#pragma once

#include <glib.h>

/* Returns a copy of typed or pasted text without its byte-order mark and outer white space. */
char *game_str_trim (const char *text);

/* Returns the text after its byte-order mark, if it has one. */
const char *game_str_skip_bom (const char *text);

/* True of an empty text too. */
gboolean game_str_consists_of (const char *text, const char *characters);
