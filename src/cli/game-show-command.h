#pragma once

/* Prints the board of a file. `argv` starts with "show". Returns the exit status. */
int game_show_command_run (const char *const *argv);
