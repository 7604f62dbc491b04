#pragma once

#include "game-history.h"

/* Returns the game so far as a few lines for a chat. The last of them starts the same game, if a
 * seed can do that. */
char *game_result_text_format (const GameHistory *history);
