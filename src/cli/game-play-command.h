#pragma once

/* The console game. `argv` starts with "play". Returns the exit status. */
int game_play_command_run (const char *const *argv);
