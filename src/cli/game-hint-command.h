#pragma once

/* "twenty48-cli hint". Returns the exit status. */
int game_hint_command_run (const char *const *argv);
