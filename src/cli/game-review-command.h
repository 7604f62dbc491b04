#pragma once

/* "twenty48-cli review". Returns the exit status. */
int game_review_command_run (const char *const *argv);
