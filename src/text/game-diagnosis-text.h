#pragma once

#include "game-diagnosis.h"

/* A few words that head the diagnosis, such as "Learn next: Keep your corner". */
char *game_diagnosis_get_headline (const GameDiagnosis *self);

/* The evidence for the habit to learn next, or else why there is none. */
char *game_diagnosis_describe (const GameDiagnosis *self);

/* The evidence for one of its lacks. */
char *game_diagnosis_describe_lack (const GameDiagnosis *self, GameHabit habit);
