#pragma once

#include "game-table.h"

/* Refuses a table that holds several boards, or that its writer may have meant as another board. */
gboolean game_table_check_layout (const GameTable *table, GError **error);
