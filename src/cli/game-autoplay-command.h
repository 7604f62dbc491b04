#pragma once

/* "twenty48-cli autoplay". Returns the exit status. */
int game_autoplay_command_run (const char *const *argv);
