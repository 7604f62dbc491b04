#include "game-rules.h"

#define EXPONENT_OF_2048 11

static const GameRulesInfo rule_sets[GAME_N_RULES] = {
  [GAME_RULES_CLASSIC] = {
    .name = "classic",
    .tiles_per_move = 1,
    .percent_fours = 10,
    .ends_at_goal = FALSE,
  },
  [GAME_RULES_DOUBLE] = {
    .name = "double",
    .tiles_per_move = 2,
    .percent_fours = 50,
    .ends_at_goal = TRUE,
  },
};

const GameRulesInfo *
game_rules_get_info (GameRules rules)
{
  return &rule_sets[rules];
}

gboolean
game_rules_from_name (const char *name, GameRules *rules)
{
  for (GameRules candidate = 0; candidate < GAME_N_RULES; candidate++)
    if (g_ascii_strcasecmp (name, rule_sets[candidate].name) == 0)
      {
        *rules = candidate;
        return TRUE;
      }

  return FALSE;
}

GameExponent
game_rules_get_goal (GameSize size)
{
  return (GameExponent) MIN (EXPONENT_OF_2048, game_size_count_cells (size));
}
