#pragma once

#include "game-judgement.h"

/* What the coach says during a game. `habit` is the GameHabit that the player lacks, or
 * GAME_NO_HABIT. Both functions replace it by the one that their reason speaks of. */

/* Returns a line such as "Hint: left. Up is risky.", and a second with the reason if there is one:
 * "Up pulls your 512 out of its corner." Where there are odds, it says whether it knows them. */
char *game_hint_text_format (const GameJudgement *judgement, int *habit);

/* Returns one line that starts "Careful: Up pulls your 512 out of its corner.", and names no
 * other slide. */
char *game_warning_text_format (const GameJudgement *judgement, GameDirection risky, int *habit);
