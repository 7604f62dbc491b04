#pragma once

#include "game-index.h"

/* Moves each game that another one continues, such as a sync tool's conflict copy, from the
 * listing's games to its copies. It reads only files that began alike and differ in length. */
void game_copies_take_out (const char *folder, GameListing *listing);
