#pragma once

#include "game-history.h"

/* The word in a copied result that starts its game again, such as
 * "twenty48-4x4-classic-77-1024-d7c8". It is the same in every language, and data/formats.md
 * specifies it. */

/* What the first line of a copied result starts with, in every language. */
#define GAME_RESULT_HEADING "Twenty48"

/* Returns NULL for a game that its seed cannot reproduce. */
char *game_result_code_format (const GameHistory *history);

/* Whether the text holds a code, even a damaged one. */
gboolean game_result_code_recognizes (const char *text);

/* Returns the game of the code in the text, before its first move and with the score to beat. */
GameHistory *game_result_code_parse (const char *text, GError **error);
