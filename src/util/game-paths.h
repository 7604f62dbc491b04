#pragma once

#include <glib.h>

/* Returns the path of a file or folder that came with this program, or NULL if it is missing. The
 * arguments are relative to the program's own folder, so it runs from a build folder or any
 * prefix. */
char *game_paths_find (const char *when_built, const char *when_installed);
