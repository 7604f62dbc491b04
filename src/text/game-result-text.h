#pragma once

#include "game-history.h"

/* Returns the game so far as a few lines for a chat. The last of them starts the same game, if a
 * seed can do that. A daily game tells the `streak`, unless that is 0. */
char *game_result_text_format (const GameHistory *history, guint streak);
