#pragma once

#include "game-advice.h"

/* Returns two lines, such as "Hint: left" and "Close: up. Much worse: down, right." */
char *game_hint_text_format (const GameAdvice *advice);
