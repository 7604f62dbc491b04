#pragma once

#include "game-state.h"

/* Reads a position, or a game saved by GNOME 2048, as the start of a Classic game. A refusal
 * names the formats that are known but not read. game-file.h explains `notice`. */
gboolean game_import_parse (const char *text, GameSetup *setup, char **notice, GError **error);
