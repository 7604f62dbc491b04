#pragma once

#include "game-position.h"

/* The settings schema numbers the rule sets the same way. */
typedef enum
{
  GAME_RULES_CLASSIC,
  GAME_RULES_DOUBLE,
} GameRules;

#define GAME_N_RULES 2

typedef struct
{
  const char *name; /* for options and settings; never translated */
  guint tiles_per_move;
  guint percent_fours;
  gboolean ends_at_goal;
} GameRulesInfo;

const GameRulesInfo *game_rules_get_info (GameRules rules);
gboolean game_rules_from_name (const char *name, GameRules *rules);

/* The tile that wins: 2048, or less on a board too small to make one. */
GameExponent game_rules_get_goal (GameSize size);
