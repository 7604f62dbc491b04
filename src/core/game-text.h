#pragma once

#include <glib.h>

/* Returns a copy of typed or pasted text without its byte-order mark and outer white space. */
char *game_text_trim (const char *text);
