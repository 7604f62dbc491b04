#pragma once

#include "game-advice.h"

/* What the subcommands of the coach have in common. */

/* Returns the entry for --effort, whose value the caller frees. */
GOptionEntry game_coaching_get_effort_entry (char **name);

/* A name of NULL gives the default. */
gboolean game_coaching_parse_effort (const char *name, GameEffort *effort, GError **error);
