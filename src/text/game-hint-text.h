#pragma once

#include "game-judgement.h"

/* Returns a line such as "Hint: left. Up is risky.", and a second with the reason if there is one:
 * "Up pulls your 512 out of its corner." */
char *game_hint_text_format (const GameJudgement *judgement);
