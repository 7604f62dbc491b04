#pragma once

#include <glib.h>

/* Stands in plain text where a list of rows has ended. */
#define GAME_END_OF_BOARD "\f"

/* The pattern of what follows the decimal comma in a tile, as in "2,0" and "1,024E+03". */
#define GAME_DECIMALS "(?:0++|\\d++e\\+\\d++)"

/* Reduces the many ways to spell a board to one. Signs become ASCII, numbers lose their grouping,
 * quotation marks go, and a list becomes a row that ends in "/". Each line keeps its number.
 * `raw` may hold any bytes. */
char *game_plain_text_new (const char *raw);
