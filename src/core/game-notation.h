#pragma once

#include "game-position.h"

/* Reads rows of face values ("2 2 ./. . 4"), a short code ("110002000") or a link that ends in
 * one. `text` may hold any bytes. On failure the position is left as it was. */
gboolean game_notation_parse (const char *text, GamePosition *position, GError **error);

/* Returns the position on one line: "2 2 ./. . 4". */
char *game_notation_format_line (const GamePosition *position);

/* Returns the position in aligned columns, each row ending in a newline. */
char *game_notation_format_table (const GamePosition *position);
