#pragma once

#include <glib.h>

/* Returns a copy of typed or pasted text without its byte-order mark and outer white space. */
char *game_str_trim (const char *text);

const char *game_str_skip_bom (const char *text);

/* Whether the text has no characters but these. An empty text passes. */
gboolean game_str_consists_of (const char *text, const char *characters);

/* These take a regular expression, which must be a string literal: it is compiled once and kept. It
 * ignores case, matches bytes rather than characters, and has ^ and $ at every line. */
GRegex *game_str_get_regex (const char *pattern);
guint game_str_count (const char *text, const char *pattern);
gboolean game_str_has (const char *text, const char *pattern);

/* Frees `*text`, and puts there a copy in which every match is replaced. */
void game_str_replace (char **text, const char *pattern, const char *replacement);
void game_str_replace_eval (char **text, const char *pattern, GRegexEvalCallback callback);
