#pragma once

#include "game-position.h"

/* The settings schema numbers the rule sets the same way. */
typedef enum
{
  GAME_RULES_CLASSIC,
  GAME_RULES_DOUBLE,
} GameRules;

#define GAME_N_RULES 2

/* A size and a rule set. Each kind of game has its own game in progress, Best and statistics. */
typedef struct
{
  GameSize size;
  GameRules rules;
} GameKind;

static inline gboolean
game_kind_equal (GameKind a, GameKind b)
{
  return game_size_equal (a.size, b.size) && a.rules == b.rules;
}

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
