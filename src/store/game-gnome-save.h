#pragma once

#include <gio/gio.h>

/* Returns the file in which GNOME 2048 keeps a game that is not lost, or NULL. Of several
 * installations, the one that was played last counts. */
GFile *game_gnome_save_find (void);
