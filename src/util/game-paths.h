#pragma once

#include <glib.h>

/* Returns the path of a file or folder that came with this program, or NULL if it is not there.
 * Both places are relative to the program's own folder, so that a build folder and a private prefix
 * work as /usr does. */
char *game_paths_find (const char *when_built, const char *when_installed);
