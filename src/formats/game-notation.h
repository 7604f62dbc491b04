#pragma once

#include "game-position.h"
#include "game-table.h"

/* The most text that a position may take, in bytes. */
#define GAME_MAX_POSITION_BYTES 65536

gboolean game_notation_check_length (gsize n_bytes, GError **error);

/* Reads rows of face values ("2 2 ./. . 4", or any form in data/formats.md), a short code
 * ("110002000") or a link that ends in one. `text` may hold any bytes. On failure the position is
 * left as it was. */
gboolean game_notation_parse (const char *text, GamePosition *position, GError **error);

/* The same for one or more rows that are already split. A failure may change the position. */
gboolean game_notation_parse_rows (const GameTableRow *rows,
                                   guint n_rows,
                                   GamePosition *position,
                                   GError **error);

/* Returns a tile's face value, such as "2048", which is never grouped as a score is. */
char *game_notation_format_tile (GameExponent exponent);

/* Returns the position on one line: "2 2 ./. . 4". */
char *game_notation_format_line (const GamePosition *position);

/* Reads exactly such a line and nothing else, much faster than game_notation_parse(). */
gboolean game_notation_parse_line (const char *line, GamePosition *position);

/* Returns the position in aligned columns, each row ending in a newline. */
char *game_notation_format_table (const GamePosition *position);
