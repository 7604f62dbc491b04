#pragma once

#include "game-session.h"

/* Settings at their defaults, in a memory backend of their own. */
GSettings *test_settings_new (void);

/* Reads options from a command line such as "--size 3 --seed 1". */
GameOptions test_options (const char *command_line);

GameSession *test_session_new (GSettings *settings, const char *command_line);
